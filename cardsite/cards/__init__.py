"""The card that both games share, written rank then suit: `6d`, `Ts`, or `X` for a joker."""

from collections.abc import Iterable
from typing import NamedTuple

RANKS = "A23456789TJQK"
SUITS = "cdhs"
ACE, JACK, QUEEN, KING = 1, 11, 12, 13


class UnknownCardError(ValueError):
    """The text does not spell a card."""


class Card(NamedTuple):
    """A rank from 1 (Ace) to 13 (King) and a suit's letter. The joker has neither."""

    rank: int
    suit: str

    def __str__(self) -> str:
        return RANKS[self.rank - 1] + self.suit if self.rank else "X"

    def __repr__(self) -> str:
        return str(self)


JOKER = Card(0, "")
PACK = tuple(Card(rank, suit) for suit in SUITS for rank in range(ACE, KING + 1))

_SPELT = {str(card): card for card in (*PACK, JOKER)}


def parse_card(text: str) -> Card:
    """Read a card exactly as `str` writes it."""
    try:
        return _SPELT[text]
    except KeyError:
        raise UnknownCardError(f"{text[:20]!r} is not a card") from None


def parse_cards(text: str) -> tuple[Card, ...]:
    """Read cards as `write_cards` writes them."""
    return tuple(parse_card(word) for word in text.split())


def write_cards(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards))
