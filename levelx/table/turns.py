"""What a request can ask of a match, and what comes of it."""

from collections.abc import Callable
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


class Reply(NamedTuple):
    match: Match
    known: int  # How many of the round's moves the page's log has already.
    covered: bool = False  # Several people share the screen, and one of them has yet to take it.
    refusal: str = ""
    advice: Advice | None = None


def respond(match: Match, asked: str) -> Reply:
    """Do one of `ACTIONS`, or play a move. Anything else raises `MalformedMoveError`."""
    if asked in ACTIONS:
        return ACTIONS[asked](match)
    move = parse_move(asked)
    if match.awaits_bot:
        return _refuse(match, _("It is not your turn."))
    if isinstance(move, Lay):
        move = _with_runs_sorted(move, match.position.level)
    try:
        after = match.after(move).after_bots()
    except IllegalMoveError as error:
        return _refuse(match, refusal(error))
    passed_on = after.position.turns != match.position.turns
    return Reply(after, _moves(match), covered=passed_on and _is_shared(match))


def look(match: Match) -> Reply:
    return Reply(match, 0, covered=_is_shared(match))


def _uncover(match: Match) -> Reply:
    return Reply(match, _moves(match))


def _let_bots_play(match: Match) -> Reply:
    return Reply(match.after_bots(), _moves(match), covered=_is_shared(match))


def _deal(match: Match) -> Reply:
    if not match.position.ending or match.winner is not None:
        return Reply(match, _moves(match), covered=_is_shared(match))
    return look(match.after_dealing())


def _undo(match: Match) -> Reply:
    if not match.can_undo:
        return _refuse(match, _("Undo goes back no further than the last hidden card you saw."))
    return _uncover(match.after_undo())


def _hint(match: Match) -> Reply:
    if not match.awaits_person:
        return _refuse(match, _("It is not your turn."))
    return Reply(match.after_hint(), _moves(match), advice=hint(match.position))


ACTIONS: dict[str, Callable[[Match], Reply]] = {
    "look": look,
    "uncover": _uncover,
    "bots": _let_bots_play,
    "deal": _deal,
    "undo": _undo,
    "hint": _hint,
}


def _refuse(match: Match, words: str) -> Reply:
    return Reply(match, _moves(match), refusal=words)


def _moves(match: Match) -> int:
    return len(match.position.history)


def _is_shared(match: Match) -> bool:
    return len(match.people) > 1


def _with_runs_sorted(lay: Lay, level: int) -> Lay:
    """A player may give a run's cards in any order. Only its jokers keep their places."""

    def in_order(cards: tuple[Card, ...]) -> tuple[Card, ...]:
        rising = iter(sorted(cards, key=by_rank))
        return tuple(card if card == JOKER else next(rising) for card in cards)

    runs = [place for place, need in enumerate(LEVELS[level]) if need.kind is RUN]
    groups = enumerate(lay.groups)
    return Lay(tuple(in_order(cards) if place in runs else cards for place, cards in groups))
