"""What a seat can ask of a match, and what comes of it."""

from typing import NamedTuple

from django.utils.translation import gettext as _

from cardsite.cards import JOKER, Card
from levelx.bots import hint
from levelx.bots.choosing import Advice
from levelx.match import Match
from levelx.rules.groups import by_rank
from levelx.rules.levels import LEVELS, RUN
from levelx.rules.moves import Lay, parse_move
from levelx.rules.refusals import IllegalMoveError
from levelx.words.refusals import refusal


class Answer(NamedTuple):
    """The match as it now stands, and what only the seat that asked is told."""

    match: Match
    refusal: str = ""  # With one, the match is as it was.
    advice: Advice | None = None


def act(match: Match, seat: int, asked: str, *, hints: bool = True) -> Answer:
    """Undo, hint, or play a move. Anything else raises `MalformedMoveError`."""
    move = None if asked in ("undo", "hint") else parse_move(asked)
    if match.position.ending:
        return Answer(match, _("This round is over."))
    if match.awaits_bot or seat != match.position.seat:
        return Answer(match, _("It is not your turn."))
    if move is None:
        return _undo(match) if asked == "undo" else _hint(match, hints)
    if isinstance(move, Lay):
        move = _with_runs_sorted(move, match.position.level)
    try:
        return Answer(match.after(move))
    except IllegalMoveError as error:
        return Answer(match, refusal(error))


def _undo(match: Match) -> Answer:
    if not match.can_undo:
        return Answer(match, _("Undo goes back no further than the last hidden card you saw."))
    return Answer(match.after_undo())


def _hint(match: Match, allowed: bool) -> Answer:
    if not allowed:
        return Answer(match, _("This table plays without hints."))
    return Answer(match.after_hint(), advice=hint(match.position))


def _with_runs_sorted(lay: Lay, level: int) -> Lay:
    """A player may give a run's cards in any order. Only its jokers keep their places."""

    def in_order(cards: tuple[Card, ...]) -> tuple[Card, ...]:
        rising = iter(sorted(cards, key=by_rank))
        return tuple(card if card == JOKER else next(rising) for card in cards)

    runs = [place for place, need in enumerate(LEVELS[level]) if need.kind is RUN]
    groups = enumerate(lay.groups)
    return Lay(tuple(in_order(cards) if place in runs else cards for place, cards in groups))
