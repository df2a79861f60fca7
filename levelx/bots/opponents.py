"""Guessing which cards an opponent wants, from those that it took and those that it let go by.

The chances and factors were fitted to simulated rounds, and rounded.
"""

from math import exp, pow

from cardsite.cards import JOKER, Card
from levelx.bots.counting import Unseen
from levelx.bots.view import View
from levelx.rules.adding import table_openings
from levelx.rules.groups import HEIGHTS, height
from levelx.rules.levels import LEVELS, RUN, SET, Kind
from levelx.rules.tally import BIT, OF_HEIGHT, count

FADING = 0.8  # What a card in a pile still says of an opponent's wants, for each card on top of it.
DEEPEST = 8

FOR_A_SUIT = 0.4
TOOK_THE_SUIT, TOOK_ANOTHER_SUIT, PASSED_THE_SUIT = 2.0, 0.25, 0.17

FOR_ONE_SET, FOR_SEVERAL_SETS = 0.06, 0.25
TOOK_THE_RANK, PASSED_THE_RANK = 5.0, 0.25
PARTNERS = 6  # The cards of a rank in the other three suits.

FOR_EACH_CARD_OF_A_RUN = 0.055
TOOK_A_FAR_RANK, PASSED_THE_GAP = 0.5, 0.07


class Opponent:
    def __init__(self, view: View, seat: int, taken: list[Card], unseen: Unseen) -> None:
        self.seat = seat
        self._addable = table_openings(view.tables).now if view.tables[seat] else None
        self._needs = LEVELS[view.levels[seat]]
        self._taken = [card for card in taken if card != JOKER]
        self._unseen = unseen
        # Whatever still lies in a pile, the opponent has thrown away or left there.
        self._passed = [
            (card, FADING**depth)
            for pile in view.piles
            for depth, card in enumerate(reversed(pile[-DEEPEST:]))
        ]

    def wants(self, card: Card) -> float:
        """The chance that the card brings this opponent nearer to its level, or to going out."""
        if self._addable is not None:
            return float(bool(BIT[card] & self._addable))
        sizes = dict(self._needs)
        return 1 - exp(-sum(self._for(kind, size, card) for kind, size in sizes.items()))

    def _for(self, kind: Kind, size: int, card: Card) -> float:
        if kind is RUN:
            return self._for_a_run(card, size)
        return self._for_a_set(card) if kind is SET else self._for_a_suit(card)

    def _for_a_suit(self, card: Card) -> float:
        suits = {taken.suit for taken in self._taken}
        passed = sum(weight for other, weight in self._passed if other.suit == card.suit)
        chance = FOR_A_SUIT * pow(PASSED_THE_SUIT, passed)
        if card.suit in suits:
            chance *= TOOK_THE_SUIT
        return chance * TOOK_ANOTHER_SUIT if suits - {card.suit} else chance

    def _for_a_set(self, card: Card) -> float:
        if card in self._taken:
            return 0
        sets = sum(need.kind is SET for need in self._needs)
        chance = FOR_SEVERAL_SETS if sets > 1 else FOR_ONE_SET
        chance *= pow(PASSED_THE_RANK, self._passed_rank(card))
        if any(taken.rank == card.rank for taken in self._taken):
            chance *= TOOK_THE_RANK
        # It would have to hold two of the card's partners already.
        partners = count(self._unseen.held, OF_HEIGHT[height(card)] & ~BIT[card])
        return chance * (partners / PARTNERS) ** 2

    def _for_a_run(self, card: Card, size: int) -> float:
        place = height(card)
        distances = [abs(height(taken) - place) for taken in self._taken]
        if 0 in distances:
            return 0
        runs_through_it = min(place + 1, len(HEIGHTS) - place, size)
        chance = FOR_EACH_CARD_OF_A_RUN * runs_through_it
        chance *= pow(PASSED_THE_GAP, self._passed_rank(card))
        return chance * TOOK_A_FAR_RANK if max(distances, default=0) >= size else chance

    def _passed_rank(self, card: Card) -> float:
        return max((weight for other, weight in self._passed if other.rank == card.rank), default=0)
