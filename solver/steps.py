"""The states that follow a state.

A function that finds several writes them into `out` from `end` on, and returns the new end.
"""

from solver.bits import highest, lowest
from solver.compiling import Numbers, inlined
from solver.shapes import FREE
from solver.states import (
    KING,
    LAST_PASS,
    Layout,
    drawn,
    partners,
    pass_of,
    shape_of,
    stock_of,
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

    The talon must hold no King. A free King in the pyramid is the only removal, as it never hurts.
    """
    kings = FREE[shape_of(state)] & layout.slots[KING]
    if kings:
        out[end] = without_place(state, lowest(kings))
        return end + 1
    turned = turned_of(state)
    end = pyramid_pairs(layout, state, out, end)
    fits_turned = 0
    if turned:
        end = pairs_with_pyramid(layout, state, highest(turned), out, end)
        fits_turned = partners(layout, highest(turned))
    ahead, next_pass = stock_of(state), turned if pass_of(state) < LAST_PASS else 0
    while ahead | next_pass:
        if not ahead:
            state, ahead, next_pass, fits_turned = turned_over(state), next_pass, 0, 0
        top = lowest(ahead)
        ahead &= ahead - 1
        state = with_cursor(state, top)
        if top != highest(turned):
            end = pairs_with_pyramid(layout, state, top, out, end)
        if fits_turned >> top & 1:
            out[end] = without_slot(without_slot(state, highest(turned_of(state))), top)
            end += 1
        fits_turned = partners(layout, top)
    return end
