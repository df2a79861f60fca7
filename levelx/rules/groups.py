"""Suits, sets and runs: which cards make one, and which may be added to it."""

from collections.abc import Sequence
from enum import StrEnum
from statistics import mode
from typing import NamedTuple

from cardsite.cards import ACE, JOKER, SUITS, Card
from levelx.rules.levels import RUN, SET, SUIT, Kind, Need
from levelx.rules.refusals import Details, IllegalMoveError, Refusal

# A card's height is its place among Level X's ranks, from 0 for a two to 12 for the Ace.
HEIGHTS = range(13)


def height(card: Card) -> int:
    return HEIGHTS[-1] if card.rank == ACE else card.rank - 2


def rank_at(place: int) -> int:
    return ACE if place == HEIGHTS[-1] else place + 2


def by_rank(card: Card) -> tuple[int, str]:
    """A sort key: twos first, then up to the Aces, then jokers."""
    return (len(HEIGHTS) if card == JOKER else height(card), card.suit)


class End(StrEnum):
    LOW = "low"
    HIGH = "high"


class Slot(NamedTuple):
    """A place in a group: the card in it, if any, and the rank or suit that it stands for."""

    card: Card | None
    rank: int | None = None
    suit: str | None = None


def slots_of(kind: Kind, key: int, cards: Sequence[Card | None]) -> tuple[Slot, ...]:
    if kind is SUIT:
        return tuple(Slot(card, suit=SUITS[key]) for card in cards)
    step = 1 if kind is RUN else 0
    return tuple(Slot(card, rank_at(key + step * place)) for place, card in enumerate(cards))


class Group(NamedTuple):
    kind: Kind
    key: int  # A suit's index in SUITS, a set's height, or the height of a run's low end.
    cards: tuple[Card, ...]  # A run's go from low to high, with its jokers in their places.

    @property
    def slots(self) -> tuple[Slot, ...]:
        return slots_of(self.kind, self.key, self.cards)

    def open_ends(self) -> dict[End, int]:
        """The height that a run takes next, at each end that can still grow."""
        ends = {End.LOW: self.key - 1, End.HIGH: self.key + len(self.cards)}
        return {end: wanted for end, wanted in ends.items() if wanted in HEIGHTS}

    def places_for(self, card: Card) -> list[End | None]:
        """Where the card may be added: a run's ends, or None for a suit or set that takes it."""
        if self.kind is RUN:
            ends = self.open_ends().items()
            return [end for end, wanted in ends if card == JOKER or height(card) == wanted]
        return [None] if card == JOKER or key_of(self.kind, card) == self.key else []


def key_of(kind: Kind, card: Card) -> int:
    return SUITS.index(card.suit) if kind is SUIT else height(card)


def make_group(need: Need, cards: tuple[Card, ...]) -> Group:
    """The group that these cards lay down, or `IllegalMoveError`. A run goes from low to high."""
    if len(cards) != need.size:
        raise IllegalMoveError(Refusal.WRONG_GROUP_SIZE, Details(need=need))
    naturals = [(place, card) for place, card in enumerate(cards) if card != JOKER]
    if not naturals:
        raise IllegalMoveError(Refusal.ONLY_JOKERS, Details(need=need))
    if need.kind is RUN:
        return Group(RUN, _low_end(need, naturals), cards)
    key = mode(key_of(need.kind, card) for _, card in naturals)
    usual = next(card for _, card in naturals if key_of(need.kind, card) == key)
    for place, card in naturals:
        if need.kind is SUIT and card.suit != usual.suit:
            raise IllegalMoveError(Refusal.MIXED_SUITS, Details(card, need, suit=usual.suit))
        if need.kind is SET and card.rank != usual.rank:
            raise IllegalMoveError(Refusal.MIXED_RANKS, Details(card, need, ranks=(usual.rank,)))
        if need.kind is SET and card in cards[:place]:
            raise IllegalMoveError(Refusal.SUIT_REPEATED, Details(card, need))
    return Group(need.kind, key, cards)


def _low_end(need: Need, naturals: list[tuple[int, Card]]) -> int:
    lows = [height(card) - place for place, card in naturals]
    if len(set(lows)) > 1:
        raise _broken_run(need, [card for _, card in naturals], lows)
    if lows[0] not in HEIGHTS or lows[0] + need.size - 1 not in HEIGHTS:
        raise IllegalMoveError(Refusal.RUN_WRAPS, Details(need=need))
    return lows[0]


def _broken_run(need: Need, cards: list[Card], lows: list[int]) -> IllegalMoveError:
    """Blames a card outside the run that most of the others make."""
    held = {height(card) for card in cards}
    spans = [{(low + step) % len(HEIGHTS) for step in range(need.size)} for low in HEIGHTS]
    straight = [span & held for span in spans[: len(HEIGHTS) - need.size + 1] if span & held]
    kept = max(straight, key=lambda span: (len(span), min(span) - max(span)))
    if kept != held and len(held) == len(cards) and any(held <= span for span in spans):
        return IllegalMoveError(Refusal.RUN_WRAPS, Details(need=need))
    strays = [card for card in cards if height(card) not in kept]
    repeats = [card for at, card in enumerate(cards) if height(card) in map(height, cards[:at])]
    misplaced = [card for card, low in zip(cards, lows, strict=True) if low != mode(lows)]
    blamed = (strays or repeats or misplaced)[0]
    return IllegalMoveError(Refusal.NOT_CONSECUTIVE, Details(blamed, need))


def extended(group: Group, card: Card, end: End | None = None) -> Group:
    """The group with a card added. The end may be left out unless the card fits both."""
    kind, key, cards = group
    places = [place for place in group.places_for(card) if end is None or place in (end, None)]
    if not places:
        raise _misfit(group, card, end)
    if len(places) > 1:
        raise IllegalMoveError(Refusal.CHOOSE_END, Details(card))
    if places[0] is End.LOW:
        return Group(kind, key - 1, (card, *cards))
    return Group(kind, key, (*cards, card))


def _misfit(group: Group, card: Card, end: End | None) -> IllegalMoveError:
    if group.kind is SUIT:
        return IllegalMoveError(Refusal.WRONG_SUIT, Details(card, suit=SUITS[group.key]))
    if group.kind is SET:
        return IllegalMoveError(Refusal.WRONG_RANK, Details(card, ranks=(rank_at(group.key),)))
    ranks = tuple(rank_at(wanted) for at, wanted in group.open_ends().items() if end in (None, at))
    reason = Refusal.NOT_NEXT_IN_RUN if ranks else Refusal.RUN_ENDS_THERE
    return IllegalMoveError(reason, Details(card, ranks=ranks))
