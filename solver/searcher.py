"""The searches for a win, as Python sees them."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from solver import shortest, winning
from solver.needs import find_needs, wins_easier_game
from solver.states import CURSOR, KING, TALON, TALON_SHIFT, TIME_BITS, lay_out, unpack
from solver.tables import grown, new_table

# Most searches are tiny, and a small table is quick to clear and stays in the processor's cache.
_FIRST_ROOM = 2048
_GROWTH = 8


class Removal(NamedTuple):
    """A King or a pair, and the pass (from 1) in which it goes, as soon as draws bring it up."""

    slots: tuple[int, ...]
    pass_number: int


class Outcome(NamedTuple):
    winnable: bool | None  # None when the budget ran out
    removals: tuple[Removal, ...] = ()


class Searcher:
    """Searches from a state, and from any that can follow it, within one budget for them all.

    The talon's Kings are left out: whoever plays a line removes each as it gets in the way.
    """

    def __init__(self, ranks: Sequence[int], state: int, budget: int) -> None:
        self.budget = budget
        self._layout = lay_out(ranks)
        self._kings = (int(self._layout.slots[KING]) & TALON) >> TALON_SHIFT
        self._needs = find_needs(self._layout, state)
        self._failures = new_table(_FIRST_ROOM)
        self._room = _FIRST_ROOM
        self._frames, self._steps = winning.new_stack()

    def wins_easier_game(self, state: int) -> bool:
        return wins_easier_game(self._layout, self._needs, state)

    def any_win(self, state: int) -> Outcome:
        while True:
            depth, work = winning.search(
                self._layout,
                self._needs,
                self._failures,
                self._frames,
                self._steps,
                state & ~self._kings,
                min(self.budget, self._room),
            )
            self.budget -= work
            self._room -= work
            if depth == winning.NO_WIN:
                return Outcome(False)
            if depth != winning.UNKNOWN:
                return _win(self._frames[1 : depth + 1, winning.STATE].tolist())
            if not self.budget:
                return Outcome(None)
            # Starting again costs next to nothing, since the failures are kept.
            held = len(self._failures) // 2
            self._room = min(held * (_GROWTH - 1), self.budget)
            self._failures = grown(self._failures, held + self._room, TIME_BITS)

    def shortest_win(self, state: int, budget: int, haste: int = 0) -> Outcome:
        """Exact unless a King is in the turned pile, where it is taken to cost no move.

        Its budget is its own, and counts the states that it keeps.
        """
        kings = (state & self._kings) << TALON_SHIFT & -(1 << (state & CURSOR))
        nodes, queue = shortest.new_queue(state & ~self._kings, budget)
        room = min(_FIRST_ROOM, budget)
        newest, end = new_table(room), shortest.ROOT + 1
        while True:
            node, end = shortest.search(
                self._layout,
                self._needs,
                kings,
                haste,
                nodes,
                queue,
                newest,
                self._steps,
                end,
                room,
            )
            if node == winning.NO_WIN:
                return Outcome(False)
            if node != winning.UNKNOWN:
                return _win(shortest.path_to(nodes, node))
            if room == budget:
                return Outcome(None)
            room = min(room * _GROWTH, budget)
            newest = grown(newest, room, shortest.NODE_BITS)


def _win(states: list[int]) -> Outcome:
    removals = []
    for (before, _), (after, turn_overs) in pairwise(map(unpack, states)):
        gone = before ^ after
        first, last = (gone & -gone).bit_length() - 1, gone.bit_length() - 1
        removals.append(Removal((first,) if first == last else (first, last), turn_overs + 1))
    return Outcome(True, tuple(removals))
