"""Reading a file of hands: on each line a level's number, then the cards."""

import re
from collections import Counter
from typing import NamedTuple

from cardsite.cards import JOKER, Card, UnknownCardError
from cardsite.cards.spelling import decode, read_cards, split_words
from levelx.rules.levels import FULL_MATCH, LEVELS, Options
from levelx.rules.positions import all_cards

MAX_LINE_LENGTH = 2000
MOST_FAULTS_SHOWN = 10

_LEVEL = re.compile(r"""[\s"',;|]*(?:level\s*)?(\d{1,9})(?:\.0*|:)?(?![^\s"',;|])""", re.I)
_COMMENT = re.compile(r"#(\s.*)?$")  # A spreadsheet's #N/A is a fault, not a comment.
_HEADINGS = (["level", "cards"], ["level", "hand"])
_COPIES = Counter(all_cards(Options(jokers=True)))


class BadHandsError(ValueError):
    """Some lines are not hands. The message names them, and why."""


class TypedHand(NamedTuple):
    level: int
    cards: tuple[Card, ...]


def read_hands(data: str | bytes) -> list[TypedHand]:
    """All the hands or none, so that each answer stays beside its line."""
    hands, faults = [], []
    for number, line in enumerate(decode(data).split("\n"), 1):
        try:
            if hand := _read_line(line):
                hands.append(hand)
        except (BadHandsError, UnknownCardError) as fault:
            faults.append(f"Line {number}: {fault}.")
        if len(faults) == MOST_FAULTS_SHOWN:
            break
    if faults:
        raise BadHandsError("\n".join(faults))
    if not hands:
        raise BadHandsError("There are no hands. Each line needs a level, a tab and the cards.")
    return hands


def _read_line(line: str) -> TypedHand | None:
    if len(line) > MAX_LINE_LENGTH:
        raise BadHandsError(f"it is longer than {MAX_LINE_LENGTH:,} characters")
    line = _COMMENT.sub("", line)
    if split_words(line.lower()) in ([], *_HEADINGS):
        return None
    start = _LEVEL.match(line)
    if not start:
        raise BadHandsError("it does not start with a level's number")
    level, cards = int(start[1]), read_cards(line[start.end() :])
    if level not in LEVELS:
        raise BadHandsError(f"there is no level {level}, only 1 to {FULL_MATCH[-1]}")
    if not cards:
        raise BadHandsError("it has no cards")
    for card, copies in Counter(cards).items():
        if copies > _COPIES[card]:
            name = "the joker" if card == JOKER else card
            raise BadHandsError(f"{name} comes {copies} times, but the game has {_COPIES[card]}")
    return TypedHand(level, cards)
