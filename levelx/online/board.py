"""A table as one viewer sees it: the board, and the company around it."""

import json
from collections import Counter
from hashlib import sha256
from typing import Any, NamedTuple

from django.template.loader import render_to_string

from levelx.bots import BOTS, hint
from levelx.match import Seat
from levelx.online.table import absence
from levelx.online.table.seating import claim_code
from levelx.online.table.state import Table
from levelx.online.words import CLOCKS, PRESENCES, REACTIONS
from levelx.rules.positions import SEATS
from levelx.table.board import Viewer, render_for
from levelx.table.turns import Answer
from levelx.words.names import Player, players, strength_name

RESULTS_SENT = 20


class Look(NamedTuple):
    """Who looks, and what their page shows already."""

    digest: str = ""
    seen: int = 0  # The table's version.
    shown: int = 0  # The round, counted as `Table.dealt`.
    since: int = 0  # How many of that round's moves, up to the last that no undo can change.


class Member(NamedTuple):
    """A seat, as far as everyone may know it."""

    number: int
    player: Player
    presence: str  # A key of `PRESENCES`, or empty for a bot.
    has_stand_in: bool
    wins: int

    @property
    def presence_name(self) -> str:
        return str(PRESENCES[self.presence])


def render_table(table: Table, look: Look, now: float, refusal: str = "") -> str:
    seat = table.seat_of(look.digest)
    # Whoever looks is here, though their page may have yet to say so.
    members = members_of(table if seat is None else table.with_seat(seat, is_here=True))
    context: dict[str, Any] = {
        "version": table.version,
        "members": members,
        "self": None if seat is None else members[seat],
        "badge": "" if seat is None else table.seats[seat].badge,
        "host": members[table.host] if table.people else None,
        "is_host": seat == table.host,
        "claims": [
            (member, claim_code(asker), asker == look.digest)
            for member, asker in zip(members, (s.claim for s in table.seats), strict=True)
            if asker and (asker == look.digest or seat in (table.host, member.number))
        ],
        "news": [
            (member, other.news, REACTIONS.get(other.news))
            for member, other in zip(members, table.seats, strict=True)
            if other.news_version > look.seen > 0
        ],
        "choices": table.choices,
        "wake": _wake(table, now),
        "refused": refusal,
    }
    if table.rounds:
        context |= _in_play(table, seat, members, now)
        scene = _board(table, seat, look, refusal, context)
    else:
        scene = render_to_string("levelx/online/room.html", context | _room(table))
    return scene + render_to_string("levelx/online/company.html", context)


def members_of(table: Table) -> list[Member]:
    named = players([Seat(seat.name, seat.bot) for seat in table.seats])
    wins = Counter(result.winner for result in table.results)
    return [
        Member(number, named[number], _presence(table, number), seat.has_stand_in, wins[number])
        for number, seat in enumerate(table.seats)
    ]


def results_for(table: Table, seat: int) -> str:
    """The finished matches, as the records that a browser keeps. They do not name the table."""
    if not table.results:
        return ""
    names = [member.player.name for member in members_of(table)]
    records = [
        {
            "id": "levelx:online:" + sha256(f"{table.id} {number}".encode()).hexdigest()[:16],
            "updated": round(result.ended * 1000),
            "won": result.winner == seat,
            "winner": names[result.winner],
            "names": names,
            "bots": [other.bot for other in table.seats if other.bot],
            "short": table.choices.options.short,
            "rounds": result.rounds,
        }
        for number, result in list(enumerate(table.results))[-RESULTS_SENT:]
    ]
    return json.dumps(records, separators=(",", ":"))


def replayable(table: Table) -> range:
    """The finished rounds that the table still has, counted as `Table.dealt`."""
    return range(table.dealt - len(table.rounds) + 1, table.finished + 1)


def _presence(table: Table, number: int) -> str:
    seat = table.seats[number]
    if not seat.digest:
        return "" if seat.bot else "left"
    if not seat.is_here:
        return "away"
    return "reading" if table.turn is not None and table.is_reading(number) else "here"


def _room(table: Table) -> dict[str, Any]:
    return {
        "free": SEATS[-1] - len(table.seats),
        "can_start": len(table.seats) in SEATS,
        "strengths": {bot: strength_name(bot) for bot in BOTS},
        "clocks": CLOCKS,
        "clock_name": CLOCKS[table.choices.clock],
    }


def _in_play(table: Table, seat: int | None, members: list[Member], now: float) -> dict[str, Any]:
    clock, patience = absence.clock_runs_out(table), absence.patience_ends(table)
    is_overdue = patience and patience <= now and seat not in (None, table.turn)
    shown = table.finished if seat is not None and table.is_reading(seat) else table.dealt
    first = shown - table.rounds[shown - table.dealt - 1].start.number + 1
    return {
        "shown": shown,
        "has_tally": bool(table.results),
        "is_behind": shown < table.dealt,
        "is_my_turn": seat is not None and seat == table.turn,
        "overdue": members[table.position.seat] if is_overdue else None,
        "clock": f"{max(0, clock - now):.1f}" if clock else "",
        "replays": " ".join(
            f"{n - first + 1}:{n}" for n in replayable(table) if first <= n <= shown
        ),
        "results": "" if seat is None else results_for(table, seat),
    }


def _board(table: Table, seat: int | None, look: Look, refusal: str, context: Any) -> str:
    match = table.match(context["shown"])
    if not match.position.ending:
        seats = (Seat(s.name, absence.STAND_IN if s.has_stand_in else s.bot) for s in table.seats)
        match = match._replace(seats=tuple(seats))
    is_hinted = table.hinted == table.moved and match.awaits_person and context["is_my_turn"]
    answer = Answer(match, refusal, hint(match.position) if is_hinted else None)
    since = look.since if look.shown == context["shown"] else 0
    viewer = Viewer(seat, since, hints=table.choices.hints)
    return render_for(viewer, answer, "levelx/online/board.html", context)


def _wake(table: Table, now: float) -> str:
    """In how many seconds the page should look again, since time alone will have changed it."""
    times = (absence.deadline(table), absence.patience_ends(table))
    soonest = min((time for time in times if time and time > now), default=None)
    return f"{soonest - now:.1f}" if soonest else ""
