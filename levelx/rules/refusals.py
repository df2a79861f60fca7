"""Why the rules refuse a move. The interface puts these into the player's language."""

from enum import StrEnum, auto
from typing import NamedTuple

from cardsite.cards import Card
from levelx.rules.levels import Need


class Refusal(StrEnum):
    """Beside each, the details that come with it."""

    ROUND_OVER = auto()
    TAKE_FIRST = auto()
    ALREADY_TAKEN = auto()
    NO_SUCH_PILE = auto()
    EMPTY_PILE = auto()
    NOT_IN_HAND = auto()  # card

    ALREADY_DOWN = auto()
    WRONG_GROUP_COUNT = auto()
    WRONG_GROUP_SIZE = auto()  # need
    ONLY_JOKERS = auto()  # need
    MIXED_SUITS = auto()  # need, card, suit
    MIXED_RANKS = auto()  # need, card, ranks
    SUIT_REPEATED = auto()  # need, card
    NOT_CONSECUTIVE = auto()  # need, card
    RUN_WRAPS = auto()  # need
    PLACE_JOKER = auto()

    NOT_DOWN = auto()
    ADD_NEXT_TURN = auto()
    NO_SUCH_GROUP = auto()
    WRONG_SUIT = auto()  # card, suit
    WRONG_RANK = auto()  # card, ranks
    NOT_NEXT_IN_RUN = auto()  # card, ranks: the one or two that it would take
    RUN_ENDS_THERE = auto()  # card
    CHOOSE_END = auto()  # card


class Details(NamedTuple):
    card: Card | None = None
    need: Need | None = None
    suit: str | None = None
    ranks: tuple[int, ...] = ()  # As on a `Card`: the Ace is 1.


class IllegalMoveError(ValueError):
    """The move is well formed, but the rules do not allow it in this position."""

    def __init__(self, reason: Refusal, details: Details | None = None) -> None:
        super().__init__(reason.replace("_", " "))
        self.reason = reason
        self.details = details or Details()
