"""An easier game, in which every card of the talon is always at hand.

What cannot win there cannot win at all. The easier game is solved once for each shape, as its
needs: the least collections of talon cards with which that shape can be cleared. A collection is a
tally, with four bits for the count of each rank, so that one subtraction compares two of them.
"""

from typing import NamedTuple

import numpy as np

from solver.bits import count, lowest
from solver.compiling import Numbers, compiled, inlined
from solver.shapes import FREE, PLACES, SHAPES, WITHOUT
from solver.states import KING, Layout, partners, shape_of, talon_of

_TOP_BITS, _LOW_HALVES, _EVERY_BYTE = 0x88888888888888, 0x0F0F0F0F0F0F0F, 0x01010101010101
# No need of a shape contains another, and six kinds of pair in 28 cards allow fewer such than this.
_MOST_NEEDS = 256


class Needs(NamedTuple):
    """A shape's needs are `tallies[starts[shape]:starts[shape + 1]]`."""

    starts: Numbers
    tallies: Numbers


def find_needs(layout: Layout, state: int) -> Needs:
    """The needs of every shape that can follow a state."""
    needs = Needs(np.empty(SHAPES + 1, np.int64), np.empty(SHAPES * _MOST_NEEDS, np.int64))
    _fill(needs, layout, state)
    return needs


@inlined
def one(rank: int) -> int:
    return 1 << 4 * rank


@inlined
def tally(layout: Layout, slots: int) -> int:
    total = 0
    for rank in range(1, KING + 1):
        total += count(slots & layout.slots[rank]) * one(rank)
    return total


@inlined
def how_many(cards: int, rank: int) -> int:
    return cards >> 4 * rank & 15


@inlined
def size(cards: int) -> int:
    """How many cards a tally counts."""
    by_byte = (cards & _LOW_HALVES) + (cards >> 4 & _LOW_HALVES)
    return by_byte * _EVERY_BYTE >> 48 & 0xFF


@inlined
def contains(whole: int, part: int) -> bool:
    return (whole | _TOP_BITS) - part & _TOP_BITS == _TOP_BITS


@inlined
def can_clear(needs: Needs, shape: int, at_hand: int) -> bool:
    index = needs.starts[shape]
    while index < needs.starts[shape + 1] and not contains(at_hand, needs.tallies[index]):
        index += 1
    return index < needs.starts[shape + 1]  # type: ignore[no-any-return]


@compiled
def wins_easier_game(layout: Layout, needs: Needs, state: int) -> bool:
    return can_clear(needs, shape_of(state), tally(layout, talon_of(state)))


@compiled
def _fill(needs: Needs, layout: Layout, state: int) -> None:
    at_hand = tally(layout, talon_of(state))
    gone = ~PLACES[shape_of(state)]
    needs.starts[0], needs.starts[1], needs.tallies[0] = 0, 1, 0  # The empty shape needs nothing.
    for shape in range(1, shape_of(state) + 1):
        needs.starts[shape + 1] = needs.starts[shape]
        free = 0 if PLACES[shape] & gone else FREE[shape]
        kings = free & layout.slots[KING]
        if kings:
            _inherit(needs, shape, WITHOUT[shape, lowest(kings)], 0, at_hand)
            continue
        while free:
            place = lowest(free)
            free &= free - 1
            smaller = WITHOUT[shape, place]
            _inherit(needs, shape, smaller, one(KING - layout.ranks[place]), at_hand)
            others = free & partners(layout, place)
            while others:
                _inherit(needs, shape, WITHOUT[smaller, lowest(others)], 0, at_hand)
                others &= others - 1


@inlined
def _inherit(needs: Needs, shape: int, smaller: int, spent: int, at_hand: int) -> None:
    """Give a shape the needs of a smaller one, which it becomes for a talon card or for none."""
    starts, tallies = needs
    for index in range(starts[smaller], starts[smaller + 1]):
        need = tallies[index] + spent
        if not contains(at_hand, need) or can_clear(needs, shape, need):
            continue
        end = starts[shape]
        for other in range(starts[shape], starts[shape + 1]):
            if not contains(tallies[other], need):
                tallies[end] = tallies[other]
                end += 1
        tallies[end] = need
        starts[shape + 1] = end + 1
