"""One line of text, taken apart into its cards and what is said about them."""

import re
from typing import NamedTuple

from cardsite.cards import PACK
from cardsite.cards.spelling import card_of, split_words
from pyramid.reading.labels import (
    LABEL,
    Label,
    Part,
    heading_label,
    is_plain_title,
    label_of,
    marks_the_end,
    may_change_order,
)
from pyramid.rules.positions import PYRAMID_SIZE

STOCK_SIZE = len(PACK) - PYRAMID_SIZE
RANK = re.compile(r"10|[2-9atjqk]", re.IGNORECASE)

_WHOLE_PARTS = (STOCK_SIZE, PYRAMID_SIZE, len(PACK))
_NEARLY_A_CARD = re.compile(
    r"(?:1?[0-9]|[atjqk]).?|(?:\d\d|[^i])[cdhs]|..?[♣♦♥♠]|[cdhs]\d\d?|\?", re.IGNORECASE
)
_TITLE = re.compile(r"(.{0,120}):|\W*(\d{1,9})(?:[.)]|\s+[-–])\s")
_COMMENT = re.compile(r"(?:#(?!\d)|//).*")
_BETWEEN_GROUPS = re.compile(r"[|/;\t\[\]]|\s{3,}| [-–—+] ")


class Line(NamedTuple):
    """Cards that stand together. One without words is a title, or a label for the next."""

    number: int
    words: list[str]
    is_record: bool = False  # A deal by itself, as a code is.
    label: Label | None = None
    title: str = ""
    doubt: str = ""  # What was said of it and not understood.
    numbering: tuple[int, ...] = ()  # The numbers before it.
    text: str = ""
    follows_blank: bool = False
    is_label_last: bool = False

    @property
    def groups(self) -> list[int]:
        """The sizes of the groups that slashes, tabs and the like make within the line."""
        for groups in (_BETWEEN_GROUPS.split(self.text), self.text.split(",")):
            if not 1 < len(groups) < len(self.words):
                continue
            sizes = [size for group in groups if (size := sum(map(_is_card, split_words(group))))]
            if sum(sizes) == len(self.words) and 1 < len(sizes) < len(self.words):
                return sizes
        return [len(self.words)]


def read_line(number: int, text: str) -> list[Line]:
    text, comment = _without_comment(text)
    doubt = comment if may_change_order(comment) or (text and marks_the_end(comment)) else ""
    if is_prose(split_words(LABEL.sub(" ", text).replace(":", " "))) and not _has_cards(text):
        if label := heading_label(text or comment):
            return [Line(number, [], label=label)]
        title = " ".join(text.split())
        return [Line(number, [], title=title, doubt=title if may_change_order(title) else doubt)]
    labels = list(LABEL.finditer(text))
    ends = [*(label.start() for label in labels), len(text)]
    lines = [_cards(number, text[: ends[0]])]
    for match, end in zip(labels, ends[1:], strict=True):
        line = _cards(number, text[match.end() : end].lstrip(" :=>"))._replace(
            label=label_of(match)
        )
        is_title = not match["stock"] and (
            len(line.words) == len(PACK) or is_plain_title(line.title)
        )
        if line.doubt or (line.title and not is_title):
            line = line._replace(doubt=f"{match[0]} {line.title or line.doubt}")
        lines.append(line)
    if len(lines) == 2 and lines[0].words and not lines[1].words and ":" not in text[ends[0] :]:
        said = lines[0].doubt or lines[1].doubt
        lines = [lines[0]._replace(label=lines[1].label, doubt=said, is_label_last=True)]
    elif len(lines) > 2 and lines[0].words and not lines[-1].words:
        doubt = labels[-1][0]
    return [line._replace(doubt=line.doubt or doubt) for line in lines]


def _without_comment(text: str) -> tuple[str, str]:
    if not (found := _COMMENT.search(text)):
        return text, ""
    before, comment = text[: found.start()].strip(), found[0].strip("#/ ")
    if before and (heading_label(comment) or not is_prose(split_words(comment))):
        return f"{before} {comment}", ""
    return before, comment


def _has_cards(text: str) -> bool:
    """Cards after a colon count, however long the title. So do ranks, which look like numbers."""
    words = split_words(LABEL.sub(" ", text).rpartition(":")[2])
    return bool(words) and (not is_prose(words) or all(map(RANK.fullmatch, words)))


def _cards(number: int, text: str) -> Line:
    """The words of a stretch that holds no label, without its numbering and its margins."""
    title, rest = "", text
    if found := _TITLE.match(text):
        said = split_words((found[1] or found[2]).replace(":", " "))
        if len(said) < 2 or is_prose(said):
            title, rest = " ".join(said), text[found.end() :]
    words, after = split_words(rest.replace("#", " ")), ""
    places = [place for place, word in enumerate(words) if card_of(word)]
    if places:
        before, behind = words[: places[0]], words[places[-1] + 1 :]
        if _is_margin(behind, len(places)):
            words, after = words[: places[-1] + 1], " ".join(behind)
        if _is_margin(before, len(places)) or _is_numbering(before, len(places)):
            words, title = words[places[0] :], " ".join([*title.split(), *before])
    elif is_prose(words) and not all(map(RANK.fullmatch, words)):
        words, title = [], " ".join([*title.split(), *words])
    doubt = next(filter(may_change_order, (title, after)), after if marks_the_end(after) else "")
    numbering = tuple(int(word[:9]) for word in title.split() if word.isdecimal())
    if len(numbering) == len(title.split()):
        title = ""
    return Line(number, words, title=title, doubt=doubt, numbering=numbering, text=text)


def _is_margin(words: list[str], cards: int) -> bool:
    """A spreadsheet's row may have a number or a note on either side of its cards."""
    is_long = cards > STOCK_SIZE // 2 and any(len(word) > 3 for word in words)
    return is_prose(words) and (cards in _WHOLE_PARTS or is_long)


def _is_numbering(words: list[str], cards: int) -> bool:
    """As against a card that lacks its suit."""
    if not all(map(str.isdecimal, words)):
        return False
    return cards == 1 or words == [str(cards)] or not all(map(RANK.fullmatch, words))


def _is_card(word: str) -> bool:
    return card_of(word) is not None


def is_prose(words: list[str]) -> bool:
    """Mistyped cards count as cards, so that they are reported. A title may say "as" or "2"."""
    cards = sum(map(_is_card, words))
    if cards == 1 and len(words) == 2:
        return any(len(word) > 3 and not word.isdecimal() for word in words)
    nearly = sum(bool(card_of(word) or _NEARLY_A_CARD.fullmatch(word)) for word in words)
    return all(map(str.isdecimal, words)) or (cards < 4 and nearly * 2 <= len(words))


def size_of(label: Label) -> int:
    """How many cards a label covers, over however many lines. A row has one line."""
    return {Part.PYRAMID: PYRAMID_SIZE, Part.ROW: 0}.get(label.part, STOCK_SIZE)
