"""Why a move lost the game. Each cause is by itself a proof that no win is left."""

from enum import Enum, auto
from functools import cache
from itertools import combinations
from typing import NamedTuple

from cardsite.cards import KING, Card
from pyramid.coach.reach import card_out_of_reach
from pyramid.rules import positions as rules
from pyramid.rules.moves import DRAW, Move
from pyramid.rules.positions import COVERS, Position
from pyramid.solving import Analysis


class Kind(Enum):
    """`stuck` and `partners` are the cause's cards."""

    PARTNERS_UNDER = auto()  # Every partner lies under the stuck card,
    PARTNERS_OVER = auto()  # or covers it,
    PARTNERS_AROUND = auto()  # or does one or the other.
    TOO_FEW_PARTNERS = auto()  # Stuck cards of one rank outnumber the partners that they can meet.
    DEADLOCK = auto()  # Each of two stuck cards can meet only partners that lie under the other.
    BURIED = auto()  # Every win used the turned pile's top card before this draw,
    TURNED_AWAY = auto()  # or before this turn-over.
    OUT_OF_PASSES = auto()  # More passes would win. No play can remove the stuck card, if any.
    OUT_OF_REACH = auto()  # No play can remove the stuck card, and more passes would not win.


class Cause(NamedTuple):
    kind: Kind
    stuck: tuple[Card, ...] = ()
    partners: tuple[Card, ...] = ()


def find_cause(analysis: Analysis, before: Position, move: Move) -> Cause | None:
    """The position could be won before the move, and cannot after it."""
    if not move.cards:
        # Had the win begun in any other way, it could have been played after this move too.
        needed = next(card for card in reversed(before.turned) if card.rank != KING)
        return Cause(Kind.BURIED if move == DRAW else Kind.TURNED_AWAY, (needed,))
    after = rules.play(before, move)
    pyramid = _Pyramid(after)
    if analysis.endless_passes_would_win(after):
        kind = Kind.OUT_OF_PASSES
    elif cause := pyramid.stranded_card() or pyramid.shortage() or pyramid.deadlock():
        return cause
    else:
        kind = Kind.OUT_OF_REACH
    if card := card_out_of_reach(after):
        return Cause(kind, (card,), pyramid.partners.get(card, ()))
    return Cause(kind) if kind is Kind.OUT_OF_PASSES else None


@cache
def _places_over(place: int) -> frozenset[int]:
    """All that must go before a place is free."""
    return frozenset(COVERS[place]).union(*map(_places_over, COVERS[place]))


class _Pyramid:
    """Which cards can ever be free together: any two, unless one is on top of the other."""

    def __init__(self, position: Position) -> None:
        places = {card: place for place, card in enumerate(position.pyramid) if card}
        remaining = (*places, *position.turned, *position.stock)
        # The lowest cards first, since the player meets their trouble first.
        self.cards = [card for card in reversed(places) if card.rank != KING]
        self.partners = {
            card: tuple(other for other in remaining if rules.are_partners(card, other))
            for card in self.cards
        }
        self.under = {
            card: {other for other in places if places[card] in _places_over(places[other])}
            for card in places
        }
        self.can_meet = {
            card: {
                other
                for other in self.partners[card]
                if other not in self.under[card] and card not in self.under.get(other, ())
            }
            for card in self.cards
        }

    def stranded_card(self) -> Cause | None:
        card = next((card for card in self.cards if not self.can_meet[card]), None)
        if card is None:
            return None
        partners = self.partners[card]
        if self.under[card].issuperset(partners):
            return Cause(Kind.PARTNERS_UNDER, (card,), partners)
        kind = Kind.PARTNERS_OVER if self.under[card].isdisjoint(partners) else Kind.PARTNERS_AROUND
        return Cause(kind, (card,), partners)

    def shortage(self) -> Cause | None:
        for size in (2, 3, 4):
            for rank in range(1, KING):
                for stuck in combinations([card for card in self.cards if card.rank == rank], size):
                    partners = set().union(*(self.can_meet[card] for card in stuck))
                    if len(partners) < size:
                        return Cause(Kind.TOO_FEW_PARTNERS, stuck, tuple(sorted(partners)))
        return None

    def deadlock(self) -> Cause | None:
        for one, other in combinations(self.cards, 2):
            if self.can_meet[one] <= self.under[other] and self.can_meet[other] <= self.under[one]:
                partners = self.can_meet[one] | self.can_meet[other]
                return Cause(Kind.DEADLOCK, (one, other), tuple(sorted(partners)))
        return None
