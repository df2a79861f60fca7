"""The states that follow a state.

A function that finds several writes them into `out` from `end` on, and returns the new end.
"""

from solver.bits import count, highest, lowest
from solver.compiling import Numbers, inlined
from solver.shapes import FREE, PLACES, PYRAMID_SIZE
from solver.states import (
    KING,
    LAST_PASS,
    Layout,
    drawn,
    partners,
    pass_of,
    shape_of,
    stock_of,
    talon_of,
    turned_of,
    turned_over,
    with_cursor,
    without_place,
    without_slot,
)

# Above the 12 pairs that seven free cards can make, 4 partners for each, and 23 pairs in the talon.
MOST_STEPS = 64


@inlined
def without_king(layout: Layout, state: int) -> int:
    """After the pyramid's first free King has gone, or else one on the stock; 0 without either."""
    kings = FREE[shape_of(state)] & layout.slots[KING]
    if kings:
        return without_place(state, lowest(kings))
    stock = stock_of(state)
    if stock & -stock & layout.slots[KING]:
        return without_slot(state, lowest(stock))
    return 0


@inlined
def through_stock(state: int) -> int:
    """After a draw or a turn-over; 0 if neither is allowed."""
    if stock_of(state):
        return drawn(state)
    return turned_over(state) if turned_of(state) and pass_of(state) < LAST_PASS else 0


@inlined
def pyramid_pairs(layout: Layout, state: int, out: Numbers, end: int) -> int:
    free = FREE[shape_of(state)]
    while free:
        first = lowest(free)
        free &= free - 1
        end = _each_without(without_place(state, first), free & partners(layout, first), out, end)
    return end


@inlined
def pairs_with_pyramid(layout: Layout, state: int, slot: int, out: Numbers, end: int) -> int:
    places = FREE[shape_of(state)] & partners(layout, slot)
    return _each_without(without_slot(state, slot), places, out, end)


@inlined
def _each_without(state: int, places: int, out: Numbers, end: int) -> int:
    while places:
        out[end] = without_place(state, lowest(places))
        end += 1
        places &= places - 1
    return end


@inlined
def pairs_at_hand(layout: Layout, state: int, out: Numbers, end: int) -> int:
    """Every pair that needs no draw, in the order that the grading search fixes."""
    turned, stock = turned_of(state), stock_of(state)
    end = pyramid_pairs(layout, state, out, end)
    if turned:
        end = pairs_with_pyramid(layout, state, highest(turned), out, end)
    if stock:
        end = pairs_with_pyramid(layout, state, lowest(stock), out, end)
    if turned and stock and partners(layout, highest(turned)) >> lowest(stock) & 1:
        out[end] = without_slot(without_slot(state, highest(turned)), lowest(stock))
        end += 1
    return end


@inlined
def removals_ahead(layout: Layout, state: int, out: Numbers, end: int) -> int:
    """Every removal that draws alone can reach, each at its earliest time, the nearest first.

    The talon must hold no King. Some removals can never hurt, nor lengthen a line: a pyramid King,
    the last pair of its kind, and a pair in the talon whose kind has left the pyramid. Nothing
    beyond one of those is worth a look until it has gone.
    """
    free, places = FREE[shape_of(state)], PLACES[shape_of(state)]
    if free & layout.slots[KING]:
        out[end] = without_place(state, lowest(free & layout.slots[KING]))
        return end + 1
    turned, cards = turned_of(state), places | talon_of(state)
    fits_turned = partners(layout, highest(turned)) if turned else 0
    at_hand = free | 1 << highest(turned) if turned else free
    while at_hand:
        slot = highest(at_hand)
        at_hand ^= 1 << slot
        others = cards & partners(layout, slot)
        if count(others) == 1 and others & free:
            rest = without_place(state, slot) if slot < PYRAMID_SIZE else without_slot(state, slot)
            return _each_without(rest, others, out, end)

    end = pyramid_pairs(layout, state, out, end)
    if turned:
        end = pairs_with_pyramid(layout, state, highest(turned), out, end)
    ahead, next_pass = stock_of(state), turned if pass_of(state) < LAST_PASS else 0
    while ahead | next_pass:
        if not ahead:
            state, ahead, next_pass, fits_turned = turned_over(state), next_pass, 0, 0
        top = lowest(ahead)
        ahead &= ahead - 1
        state = with_cursor(state, top)
        others = cards & partners(layout, top)
        if others & free and top != highest(turned):
            end = pairs_with_pyramid(layout, state, top, out, end)
            if count(others) == 1:
                break
        if fits_turned >> top & 1:
            out[end] = without_slot(without_slot(state, highest(turned_of(state))), top)
            end += 1
            if not places & (others | fits_turned):
                break
        fits_turned = others
    return end
