"""Level X's bots. Each is a function from a seat's view to its next move, and keeps no state."""

from collections.abc import Callable

from levelx.bots.choosing import Advice
from levelx.bots.greedy import greedy
from levelx.bots.planner import advise, expert, steady
from levelx.bots.view import View, view_of
from levelx.rules.moves import Move
from levelx.rules.positions import Position

Bot = Callable[[View], Move]

BOTS: dict[str, Bot] = {"greedy": greedy, "steady": steady, "expert": expert}


def bot_move(strength: str, position: Position) -> Move:
    return BOTS[strength](view_of(position))


def hint(position: Position) -> Advice:
    """The expert's move for the seat whose turn it is, and why."""
    return advise(view_of(position))
