"""A run as a player gives it: its cards in any order."""

from itertools import pairwise

from cardsite.cards import JOKER, Card
from levelx.rules.groups import HEIGHTS, height
from levelx.rules.levels import LEVELS, RUN
from levelx.rules.moves import Lay
from levelx.rules.refusals import IllegalMoveError, Refusal


def with_runs_in_order(lay: Lay, level: int) -> Lay:
    """The move as `play` takes it. Cards that make no run stay as they are, to be refused there."""
    sizes = {place: need.size for place, need in enumerate(LEVELS[level]) if need.kind is RUN}
    groups = enumerate(lay.groups)
    return Lay(tuple(_in_order(g) if sizes.get(place) == len(g) else g for place, g in groups))


def _in_order(cards: tuple[Card, ...]) -> tuple[Card, ...]:
    """Jokers fill the gaps. Any others stand at the end where the player put them."""
    places = [place for place, card in enumerate(cards) if card != JOKER]
    at_height = {height(cards[place]): cards[place] for place in places}
    if not places or len(at_height) < len(places):
        return cards
    lowest, highest = min(at_height), max(at_height)
    spare = len(cards) - (highest - lowest + 1)
    if spare < 0:
        return cards
    below, above = places[0], len(cards) - 1 - places[-1]
    if len(places) > 1 and all(one > next_one for one, next_one in pairwise(at_height)):
        below, above = above, below
    first, last = max(lowest - spare, 0), min(lowest, len(HEIGHTS) - len(cards))
    if first < last and below + above < spare:
        raise IllegalMoveError(Refusal.PLACE_JOKER)
    low = min(max(lowest - below, first), last)
    return tuple(at_height.get(low + place, JOKER) for place in range(len(cards)))
