"""Level X's bots. Each is a function from a seat's view to its next move, and keeps no state."""

from collections.abc import Callable

from levelx.bots.choosing import Advice, Reason
from levelx.bots.greedy import greedy
from levelx.bots.view import View, view_of
from levelx.rules.moves import Add, Lay, Move, Take
from levelx.rules.positions import Position

Bot = Callable[[View], Move]

BOTS: dict[str, Bot] = {"greedy": greedy, "steady": greedy, "expert": greedy}


def bot_move(strength: str, position: Position) -> Move:
    return BOTS[strength](view_of(position))


def hint(position: Position) -> Advice:
    """The expert's move for the seat whose turn it is, and why."""
    move = bot_move("expert", position)
    if isinstance(move, Take):
        if move.pile is None:
            return Advice(move, Reason.TAKE_PACK)
        return Advice(move, Reason.TAKE_FOR_CHANCES, position.piles[move.pile][-1])
    if isinstance(move, Lay):
        return Advice(move, Reason.LAY_BEFORE_LIMIT)
    reason = Reason.ADD_TO_SHED if isinstance(move, Add) else Reason.DISCARD_LEAST_USEFUL
    return Advice(move, reason, move.card)
