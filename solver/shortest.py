"""The search for the shortest win: A*, one removal a step, with every move counting one.

A King in the stock costs one move to pass whether it is drawn or removed, so it is removed. The
search leaves those Kings out of its states, and charges for each as the cursor first goes by.
"""

from solver.bits import below, count
from solver.bound import NEVER, fewest_moves
from solver.compiling import Numbers, compiled, inlined
from solver.needs import Needs
from solver.states import CURSOR, TIME, TIME_BITS, Layout, is_won, pass_of, talon_of, turned_of
from solver.steps import MOST_STEPS, removals_ahead
from solver.tables import find, zeros
from solver.winning import NO_WIN, UNKNOWN

# A node's columns. QUEUED links the nodes of one estimate, and ALIKE those with the same cards.
STATE, MOVES, PARENT, QUEUED, ALIKE = range(5)
ROOT = 1  # Node 0 ends a list.
NODE_BITS = 24


def new_queue(state: int, budget: int) -> tuple[Numbers, Numbers]:
    """Room for the nodes, and for each estimate of a whole line the newest node that waits."""
    nodes, queue = zeros((ROOT + 1 + budget) * 5).reshape(-1, 5), zeros(4 * NEVER)
    nodes[ROOT] = state, 0, 0, 0, 0
    queue[0] = ROOT
    return nodes, queue


def path_to(nodes: Numbers, node: int) -> list[int]:
    states = []
    while node:
        states.append(int(nodes[node, STATE]))
        node = nodes[node, PARENT]
    return states[::-1]


@inlined
def _kings_ahead(kings: int, first_pass: int, state: int) -> int:
    return kings & ~below(state & CURSOR) if pass_of(state) == first_pass else 0


@inlined
def _clock(kings: int, first_pass: int, state: int) -> int:
    """Goes up by one with each move that only takes a state further through its talon."""
    laps = pass_of(state) * (count(talon_of(state)) + 1)
    return laps + count(turned_of(state)) - count(_kings_ahead(kings, first_pass, state))


@compiled
def search(
    layout: Layout,
    needs: Needs,
    kings: int,
    haste: int,
    nodes: Numbers,
    queue: Numbers,
    newest: Numbers,
    steps: Numbers,
    end: int,
    room: int,
) -> tuple[int, int]:
    """The node of a shortest win, or NO_WIN; and the new end of the nodes.

    It is UNKNOWN when the nodes would outgrow `room`, and can then be called again to go on.
    `haste`, up to 200, overstates the bound by that many percent: less work, but a longer line.
    """
    first_pass = pass_of(nodes[ROOT, STATE])
    estimate = 0
    while estimate < len(queue):
        parent = queue[estimate]
        if not parent:
            estimate += 1
            continue
        before = nodes[parent, STATE]
        if is_won(before):
            return parent, end
        if end + MOST_STEPS > room:
            return UNKNOWN, end
        queue[estimate] = nodes[parent, QUEUED]
        spent = nodes[parent, MOVES] - _clock(kings, first_pass, before)
        # The newest node leaves the queue first, so of equal steps the nearest is tried first.
        for step in range(removals_ahead(layout, before, steps, 0) - 1, -1, -1):
            state = steps[step]
            moves = spent + _clock(kings, first_pass, before & ~TIME | state & TIME) + 1
            entry = state >> TIME_BITS << NODE_BITS | end
            index = find(newest, entry, NODE_BITS)
            newest_alike = alike = newest[index] & below(NODE_BITS)
            # A node with these cards that can draw its way here in as few moves is as good.
            lead = moves - _clock(kings, first_pass, state)
            while alike and (
                nodes[alike, STATE] > state
                or nodes[alike, MOVES] - _clock(kings, first_pass, nodes[alike, STATE]) > lead
            ):
                alike = nodes[alike, ALIKE]
            if alike:
                continue
            to_go = fewest_moves(layout, needs, state, _kings_ahead(kings, first_pass, state))
            if to_go == NEVER:
                continue
            whole = moves + to_go + to_go * haste // 100
            estimate = min(estimate, whole)
            nodes[end, STATE], nodes[end, MOVES], nodes[end, PARENT] = state, moves, parent
            nodes[end, QUEUED], nodes[end, ALIKE] = queue[whole], newest_alike
            queue[whole], newest[index] = end, entry
            end += 1
    return NO_WIN, end
