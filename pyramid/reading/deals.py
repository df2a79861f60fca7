"""Finds the deals in typed or saved text: one a line, in the pyramid's shape, or as JSON Lines."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain, pairwise

from cardsite.cards import PACK, write_cards
from cardsite.cards.spelling import card_of, decode, split_words
from pyramid.reading.checks import Cause, Fault, Line, TypedDeal, check_deal
from pyramid.rules.codes import BadCodeError, parse_code
from pyramid.rules.positions import ROWS

LONGEST_LINE = 20_000

_NEARLY_A_DEAL = 40
_CODE = re.compile(r"\b1[a-zA-Z]{52}\b")
_LABEL = re.compile(r"^[^:]{0,60}:|^\s*[0-9]+[.)]\s")
_NEARLY_A_CARD = re.compile(r"(?:1?[0-9]|[atjqk]).?|..?[cdhs♣♦♥♠]|\?", re.IGNORECASE)


def read_deals(data: str | bytes) -> Iterator[TypedDeal]:
    """Each deal in order, with its cards or its faults. A bad deal spoils no other."""
    part: list[Line] = []
    for line, following in pairwise(chain(_lines_of_cards(decode(data)), [None])):
        if part and not (isinstance(line, Line) and _goes_on(part, line, following)):
            yield check_deal(part)
            part = []
        if isinstance(line, Line):
            part.append(line)
        elif line:
            yield TypedDeal(line.line, faults=(line,))
    if part:
        yield check_deal(part)


def _goes_on(part: list[Line], line: Line, following: Line | Fault | None) -> bool:
    """Whether a line belongs to the deal before it, even if that has too few cards or too many."""
    size = len(line.words)
    is_apex = size == 1 and isinstance(following, Line) and len(following.words) == 2
    if is_apex or line.is_record or part[0].is_record:
        return False
    is_last_scrap = not following and size < ROWS and line.number == part[-1].number + 1
    if is_last_scrap and len(part) > 1:
        return True
    short_by = len(PACK) - sum(len(earlier.words) for earlier in part)
    return size <= short_by or size < min(2 * short_by, _NEARLY_A_DEAL)


def _lines_of_cards(text: str) -> Iterator[Line | Fault]:
    for number, line in enumerate(text.split("\n"), 1):
        if len(line) > LONGEST_LINE:
            yield Fault(Cause.TOO_LONG, number)
        elif line.lstrip().startswith("{"):
            yield _from_record(line, number)
        elif words := _card_words(line):
            yield Line(number, words)


def _from_record(line: str, number: int) -> Line | Fault:
    try:
        cards = json.loads(line).get("cards")
    except (ValueError, RecursionError):
        cards = None
    if not isinstance(cards, str):
        return Fault(Cause.BAD_RECORD, number)
    return Line(number, split_words(cards), is_record=True)


def _card_words(line: str) -> list[str]:
    """A line's words without its label or comment; none if it is a title."""
    if code := _CODE.search(line):
        with suppress(BadCodeError):
            return write_cards(parse_code(code[0])).split()
    if (label := _LABEL.match(line)) and _is_prose(split_words(label[0].strip(":.) "))):
        line = line[label.end() :]
    before, _, comment = line.partition("#")
    words = split_words(line if before.strip() and not _is_prose(split_words(comment)) else before)
    # A spreadsheet's row may have a number or a note on either side of its deal.
    if len(words) > len(PACK):
        cards_at = [at for at, word in enumerate(words) if card_of(word)]
        if len(cards_at) == len(PACK):
            first, end = cards_at[0], cards_at[-1] + 1
            if _is_prose(words[:first]) and _is_prose(words[end:]):
                return words[first:end]
    return [] if _is_prose(words) else words


def _is_prose(words: list[str]) -> bool:
    """Mistyped cards count as cards, so that they are reported. A title may say "as" or "2"."""
    cards = sum(card_of(word) is not None for word in words)
    if cards == 1 and len(words) == 2:
        return any(len(word) > 3 for word in words)
    nearly = sum(bool(card_of(word) or _NEARLY_A_CARD.fullmatch(word)) for word in words)
    return all(word.isdigit() for word in words) or (cards < 4 and nearly * 2 <= len(words))
