"""Finds the deals in typed or saved text: one a line, in the pyramid's shape, or as JSON Lines."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress

from cardsite.cards import PACK, write_cards
from cardsite.typed import card_of, decode, split_words
from pyramid.codes import BadCodeError, parse_code
from pyramid.faults import Cause, Fault, Line, TypedDeal, check_deal
from pyramid.rules import PYRAMID_SIZE

LONGEST_LINE = 20_000

# A line with more words than this is a deal by itself, however faulty.
_MOST_IN_A_PART = 40
_CODE = re.compile(r"\b1[a-zA-Z]{52}\b")
_LABEL = re.compile(r"^[^:]{0,60}:|^\s*[0-9]+[.)]\s")
_NEARLY_A_CARD = re.compile(r"(?:1?[0-9]|[atjqk]).?|..?[cdhs♣♦♥♠]|\?", re.IGNORECASE)


def read_deals(data: str | bytes) -> Iterator[TypedDeal]:
    """Each deal in order, with its cards or its faults. A bad deal spoils no other."""
    lines = list(_lines_of_cards(decode(data)))
    part: list[Line] = []
    for index, line in enumerate(lines):
        if part and (
            isinstance(line, Fault) or _starts_a_deal(part, line, lines[index + 1 : index + 2])
        ):
            yield check_deal(part)
            part = []
        if isinstance(line, Fault):
            yield TypedDeal(line.line, faults=(line,))
        else:
            part.append(line)
    if part:
        yield check_deal(part)


def _starts_a_deal(part: list[Line], line: Line, following: list[Line | Fault]) -> bool:
    if line.is_whole or part[0].is_whole:
        return True
    short_by = len(PACK) - sum(len(earlier.words) for earlier in part)
    if len(line.words) >= 2 * short_by:
        return True
    # An apex and its second row, after a deal that lacks some cards.
    sizes = [len(row.words) for row in (line, *following) if isinstance(row, Line)]
    return sizes == [1, 2] and (len(part[-1].words) > 2 or short_by < len(PACK) - PYRAMID_SIZE)


def _lines_of_cards(text: str) -> Iterator[Line | Fault]:
    for number, line in enumerate(text.split("\n"), 1):
        if len(line) > LONGEST_LINE:
            yield Fault(Cause.TOO_LONG, number)
        elif line.lstrip().startswith("{"):
            yield _from_record(line, number)
        elif words := _card_words(line):
            yield Line(number, words, is_whole=len(words) > _MOST_IN_A_PART)


def _from_record(line: str, number: int) -> Line | Fault:
    try:
        cards = json.loads(line).get("cards")
    except (ValueError, RecursionError):
        cards = None
    if not isinstance(cards, str):
        return Fault(Cause.BAD_RECORD, number)
    return Line(number, split_words(cards), is_whole=True)


def _card_words(line: str) -> list[str]:
    """A line's words without its label or comment; none if it is a title."""
    if code := _CODE.search(line):
        with suppress(BadCodeError):
            return write_cards(parse_code(code[0])).split()
    if (label := _LABEL.match(line)) and _is_prose(split_words(label[0].strip(":.) "))):
        line = line[label.end() :]
    before, _, comment = line.partition("#")
    words = split_words(line if before.strip() and not _is_prose(split_words(comment)) else before)
    # A spreadsheet's row may start with a number or a name.
    extra = len(words) - len(PACK)
    if extra > 0 and _is_prose(words[:extra]) and not any(map(card_of, words[:extra])):
        words = words[extra:]
    return [] if _is_prose(words) else words


def _is_prose(words: list[str]) -> bool:
    """Mistyped cards count as cards, so that they are reported. A title may say "as" or "2"."""
    cards = sum(card_of(word) is not None for word in words)
    if cards == 1 and len(words) == 2:
        return any(len(word) > 3 for word in words)
    nearly = sum(bool(card_of(word) or _NEARLY_A_CARD.fullmatch(word)) for word in words)
    return all(word.isdigit() for word in words) or (cards < 4 and nearly * 2 <= len(words))
