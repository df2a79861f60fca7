"""Plans: a suit, rank or run for each group of the level, and the cards held towards each."""

from itertools import islice
from typing import NamedTuple

from levelx.rules.adding import Openings
from levelx.rules.finder import fullest_choices, keys_by_fit
from levelx.rules.levels import SUIT, Need
from levelx.rules.tally import OF_SUIT, copies, distinct

SLACK = 1  # A plan is worth a look if it has at most this many cards fewer than the nearest.
MOST_PLANS = 24
MOST_CHOICES = 8  # Of cards for one group.


class Part(NamedTuple):
    need: Need
    key: int
    held: int


class Plan(NamedTuple):
    parts: tuple[Part, ...]  # Empty once the level is down.
    spare: int  # The tally of the hand's other natural cards.
    open_to: Openings  # What the table would take with these groups on it.

    def without(self, bit: int) -> "Plan":
        """The plan after a discard."""
        if copies(self.spare, bit):
            return Plan(self.parts, self.spare - bit, self.open_to)
        parts = list(self.parts)
        index = next(index for index, part in enumerate(parts) if copies(part.held, bit))
        need, key, held = parts[index]
        same_suit = distinct(self.spare) & OF_SUIT[key] if need.kind is SUIT else 0
        stand_in = same_suit & -same_suit
        parts[index] = Part(need, key, held - bit + stand_in)
        return Plan(tuple(parts), self.spare - stand_in, self.open_to)


def plans_for(needs: tuple[Need, ...], held: int, open_to: Openings) -> list[Plan]:
    """The nearest plans, found group by group."""
    nearest = [(0, Plan((), held, open_to))]
    for need in needs:
        nearest = _with_a_part_for(need, nearest)
    return [plan for _, plan in nearest]


def _with_a_part_for(need: Need, begun: list[tuple[int, Plan]]) -> list[tuple[int, Plan]]:
    """Each plan comes after the number of cards that it places."""
    grown: dict[tuple[int, Openings], tuple[int, Plan]] = {}
    most = 0
    for placed, (parts, spare, open_to) in begun:
        for fit, key in keys_by_fit(need, spare):
            if placed + fit < most - SLACK or (grown and not fit):
                break
            most = max(most, placed + fit)
            wider = open_to.including(need.kind, key, need.size)
            # A suit takes the rest of its cards later, so it hardly matters which ones start it.
            choices = 1 if need.kind is SUIT else MOST_CHOICES
            for choice in islice(fullest_choices(need, key, spare), choices):
                plan = Plan((*parts, Part(need, key, choice)), spare - choice, wider)
                grown.setdefault((plan.spare, wider), (placed + fit, plan))
    near = [entry for entry in grown.values() if entry[0] >= most - SLACK]
    return sorted(near, key=lambda entry: -entry[0])[:MOST_PLANS]
