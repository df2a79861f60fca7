"""A lower bound on the moves that a win still takes.

It is the best result in a game where the turned pile's cards are all at hand, but those of the
stock must still be reached. Each of a shape's needs costs its removals, plus a draw for every card
that it has no use for, up to the last one that it cannot do without.
"""

from solver.bits import count, lowest
from solver.compiling import inlined
from solver.needs import Needs, contains, how_many, one, size, tally
from solver.shapes import PLACES
from solver.states import KING, Layout, shape_of, stock_of, turned_of

NEVER = 255


@inlined
def fewest_moves(layout: Layout, needs: Needs, state: int, stock_kings: int) -> int:
    shape = shape_of(state)
    places = PLACES[shape]
    turned = tally(layout, turned_of(state))
    talon = turned + tally(layout, stock_of(state))
    half_moves = count(places) + count(places & layout.slots[KING])
    fewest = NEVER
    for index in range(needs.starts[shape], needs.starts[shape + 1]):
        need = needs.tallies[index]
        if not contains(talon, need):
            continue
        moves = (half_moves + size(need)) // 2
        ahead, reached, wanted, passed = stock_of(state) | stock_kings, turned, need, 0
        while moves < fewest and not contains(reached, need):
            rank = layout.ranks[lowest(ahead)]
            ahead &= ahead - 1
            reached += one(rank)
            pairs_within_pyramid = count(places & layout.slots[KING - rank]) > how_many(need, rank)
            if how_many(wanted, rank):
                wanted -= one(rank)
            elif pairs_within_pyramid and how_many(passed, KING - rank):
                # These two can take that pair's cards singly: one more removal, two draws fewer.
                passed -= one(KING - rank)
            else:
                passed += one(rank)
                moves += 1
        fewest = min(fewest, moves)
    return fewest
