"""The board at one screen: it carries the seal, and covers the hand between people."""

from django.utils.safestring import SafeString

from levelx.match import Match
from levelx.one_screen.saving import seal_match
from levelx.one_screen.turns import Reply
from levelx.table.board import Viewer, render_for
from levelx.table.turns import Answer


def render_board(reply: Reply) -> SafeString:
    match = reply.match
    covered = reply.covered or (match.is_shared and not match.awaits_person)
    bots = " ".join(seat.bot for seat in match.seats if seat.bot)
    extra = {"seal": seal_match(match), "bots": bots}
    if match.winner is not None:
        extra["status"] = "won" if match.winner in match.people else "lost"
    if match.awaits_bot:
        extra["phase"] = "bots"
    elif covered and match.awaits_person:
        extra["phase"] = "cover"
    return render_for(
        Viewer(_next_person(match), since=reply.known, sees_hand=not covered),
        Answer(match, reply.refusal, reply.advice),
        "levelx/one_screen/board.html",
        extra,
    )


def _next_person(match: Match) -> int:
    """The person whose turn it is, or whose turn comes next."""
    return min(match.people, key=lambda seat: (seat - match.position.seat) % len(match.seats))
