"""Cards in the player's words."""

from collections.abc import Iterable

from django.utils.text import get_text_list
from django.utils.translation import gettext

from cardsite.cards import ACE, JACK, JOKER, KING, QUEEN, RANKS, Card


def rank_sign(rank: int) -> str:
    """As a card's corner shows it."""
    return RANKS[rank - 1].replace("T", "10")


def rank_name(rank: int) -> str:
    names = {
        ACE: gettext("Ace"),
        JACK: gettext("Jack"),
        QUEEN: gettext("Queen"),
        KING: gettext("King"),
    }
    return names.get(rank, str(rank))


def suit_name(suit: str) -> str:
    names = {
        "c": gettext("clubs"),
        "d": gettext("diamonds"),
        "h": gettext("hearts"),
        "s": gettext("spades"),
    }
    return names[suit]


def card_name(card: Card) -> str:
    """As it is spoken: "Queen of hearts"."""
    if card == JOKER:
        return gettext("joker")
    return gettext("%(rank)s of %(suit)s") % {
        "rank": rank_name(card.rank),
        "suit": suit_name(card.suit),
    }


def card_names(cards: Iterable[Card]) -> str:
    return get_text_list([card_name(card) for card in cards], gettext("and"))
