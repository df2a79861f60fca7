"""A game is its deal plus its moves. The browser keeps both; the server only replays them."""

from typing import NamedTuple

from django.utils.translation import gettext as _

from cardsite.cards import Card
from pyramid.rules.codes import BadCodeError, parse_code
from pyramid.rules.moves import MalformedMoveError, Move, parse_move
from pyramid.rules.positions import IllegalMoveError, Position, play, start
from pyramid.rules.refusals import RefusalError

# Three passes of 24 draws, two turn-overs, four Kings and 24 pairs.
MAX_MOVES = 102


class Game(NamedTuple):
    deal: tuple[Card, ...]
    moves: tuple[Move, ...]
    position: Position


class BadGameError(ValueError):
    """Says what is wrong, and how many moves were good before it."""

    def __init__(self, message: str, good_moves: int = 0) -> None:
        super().__init__(message)
        self.good_moves = good_moves


def read_game(code: str, moves_text: str) -> Game:
    try:
        deal = parse_code(code)
    except BadCodeError as error:
        raise BadGameError(_("That is not a deal: %s.") % _cause(error)) from None

    words = moves_text.split(maxsplit=MAX_MOVES)
    position, moves = start(deal), list[Move]()
    try:
        for word in words:
            move = parse_move(word)
            position = play(position, move)
            moves.append(move)
    except (MalformedMoveError, IllegalMoveError) as error:
        details = {"number": len(moves) + 1, "cause": _cause(error), "limit": MAX_MOVES}
        if len(words) > MAX_MOVES:
            message = _("The game is too long: none has over %(limit)d moves.")
        elif isinstance(error, IllegalMoveError):
            message = _("Move %(number)d is illegal: %(cause)s.")
        else:
            message = _("Move %(number)d is malformed: %(cause)s.")
        raise BadGameError(message % details, len(moves)) from None
    return Game(deal, tuple(moves), position)


def _cause(error: RefusalError) -> str:
    return _(error.message) % error.values
