"""Checks the words of one typed deal, and says what is wrong with them and where."""

from collections.abc import Iterator, Sequence
from enum import StrEnum, auto
from typing import NamedTuple

from django.utils.translation import gettext, ngettext

from cardsite.cards import PACK, Card
from cardsite.cards.spelling import card_of
from pyramid.rules.positions import PYRAMID_SIZE, ROW_OF, ROWS

# Stands for a card that has not been entered yet.
GAP = "?"
# Faults among the words past this many are not listed one by one.
_MOST_WORDS = 2 * len(PACK)
_IN_PACK = frozenset(PACK)

MOST_NAMED = 24


class Cause(StrEnum):
    UNKNOWN = auto()
    REPEATED = auto()
    MISSING = auto()
    GAP = auto()
    UNEVEN_ROW = auto()
    BAD_RECORD = auto()
    TOO_LONG = auto()


class Line(NamedTuple):
    number: int
    words: list[str]
    is_record: bool = False  # of JSON, which is a deal by itself


class Fault(NamedTuple):
    cause: Cause
    line: int
    card: str = ""  # as it was typed; for MISSING, every missing card
    place: int | None = None  # from 0, as a deal is written
    first_place: int | None = None  # where a repeated card already is

    @property
    def message(self) -> str:
        """A sentence that names the card and its place, but not the line."""
        names = {
            "card": self.card,
            "place": "" if self.place is None else place_name(self.place),
            "first_place": "" if self.first_place is None else place_name(self.first_place),
            "row": 0 if self.place is None else ROW_OF[min(self.place, PYRAMID_SIZE - 1)] + 1,
        }
        return self._wording() % names

    def _wording(self) -> str:
        match self.cause:
            case Cause.UNKNOWN:
                return gettext("Unknown card “%(card)s” at %(place)s.")
            case Cause.REPEATED:
                return gettext("%(card)s is repeated at %(place)s. It is also at %(first_place)s.")
            case Cause.MISSING:
                missing = len(self.card.split())
                if missing > MOST_NAMED:
                    return gettext("%d of the 52 cards are missing.") % missing
                return ngettext(
                    "%(card)s is missing.", "These cards are missing: %(card)s.", missing
                )
            case Cause.GAP:
                return gettext("There is no card at %(place)s.")
            case Cause.UNEVEN_ROW if self.card:
                return gettext("Row %(row)d is too long: it has no room for %(card)s.")
            case Cause.UNEVEN_ROW:
                return gettext("Row %(row)d is too short: there is no card at %(place)s.")
            case Cause.BAD_RECORD:
                return gettext("This is not a JSON record with its “cards” in one string.")
            case Cause.TOO_LONG:
                return gettext("This line is too long to be a deal.")

    def __str__(self) -> str:
        return gettext("Line %(line)d: %(fault)s") % {"line": self.line, "fault": self.message}


class TypedDeal(NamedTuple):
    """Either `cards` or `faults` is empty."""

    line: int
    cards: tuple[Card, ...] = ()
    faults: tuple[Fault, ...] = ()
    words: tuple[str, ...] = ()  # what was typed at each place, "" for a gap


def place_name(place: int) -> str:
    if place >= PYRAMID_SIZE:
        return gettext("stock card %(number)d") % {"number": place - PYRAMID_SIZE + 1}
    row = ROW_OF[place]
    return gettext("row %(row)d, card %(number)d") % {
        "row": row + 1,
        "number": place - ROW_OF.index(row) + 1,
    }


def check_deal(lines: Sequence[Line]) -> TypedDeal:
    faults: list[Fault] = []
    words: list[str] = []
    place_of: dict[Card, int] = {}
    for line, row in _fitted_to_rows(lines, faults):
        for word in row[: _MOST_WORDS - len(words)]:
            card, place = card_of(word), len(words)
            words.append("" if word == GAP else _quotable(word))
            if card in place_of:
                faults.append(Fault(Cause.REPEATED, line, str(card), place, place_of[card]))
            elif card in _IN_PACK:
                place_of[card] = place
            elif word == GAP:
                if not any(fault.cause == Cause.GAP for fault in faults):
                    faults.append(Fault(Cause.GAP, line, place=place))
            elif word:
                faults.append(Fault(Cause.UNKNOWN, line, _quotable(word), place))
    typed = {card_of(word) for line in lines for word in line.words}
    if missing := [card for card in PACK if card not in typed]:
        faults.append(Fault(Cause.MISSING, lines[0].number, ", ".join(map(str, missing))))
    return TypedDeal(
        lines[0].number, () if faults else tuple(place_of), tuple(faults), tuple(words)
    )


def _quotable(word: str) -> str:
    """Short, and with no control character to upset a terminal or a database."""
    return "".join(letter if letter.isprintable() else "\ufffd" for letter in word[:20])


def _fitted_to_rows(lines: Sequence[Line], faults: list[Fault]) -> Iterator[tuple[int, list[str]]]:
    """In the pyramid's shape, a row of the wrong length is a fault, and shifts no later card."""
    right_rows = sum(len(line.words) == size for size, line in enumerate(lines[:ROWS], 1))
    for row, (number, words, _) in enumerate(lines):
        size = row + 1
        # The stock may follow the bottom row on its line.
        runs_on = size == ROWS and len(words) > size + 2
        if right_rows < ROWS - 3 or size > ROWS or len(words) == size or runs_on:
            yield number, words
            continue
        place = ROW_OF.index(row) + min(len(words), row)
        faults.append(Fault(Cause.UNEVEN_ROW, number, _quotable(" ".join(words[size:])), place))
        yield number, (words + [""] * size)[:size]
