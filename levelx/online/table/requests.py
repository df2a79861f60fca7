"""Everything that a browser can ask of a table, and who may ask it.

join:Ana        claim:1                             anyone with the link
bot:steady      remove:2    start                   the host
choose:short:on             choose:clock:60         the host
hand:1:4821     deny:1:4821                         the host, or that seat's holder
deal:3          stand_in:1  back    react:wave    leave     any seat
a move, undo or hint                                the seat whose turn it is
"""

from typing import NamedTuple

from django.utils.translation import gettext as _

from levelx.bots import BOTS
from levelx.online.table import absence, playing, seating
from levelx.online.table.state import NotAllowedError, RefusedError, Table
from levelx.online.words import CLOCKS, REACTIONS, checked_name
from levelx.rules.levels import Options
from levelx.rules.moves import MalformedMoveError


class Request(NamedTuple):
    asked: str
    digest: str  # Of the sender's secret.
    seen: int  # The table's version as the sender saw it.
    id: str = ""  # The sender's own, and the same when it is sent again.


def respond(table: Table, request: Request, now: float, seed: int) -> Table:
    """Raises `RefusedError` or `MalformedMoveError`. The seed is used if a match begins."""
    seat = table.seat_of(request.digest)
    verb, _colon, rest = request.asked.partition(":")
    if verb == "join":
        return seating.join(table, checked_name(rest), request.digest, now)
    if verb == "claim":
        return seating.claim(table, _seat_number(table, rest), request.digest)
    if seat is None:
        raise NotAllowedError(_("You have no seat at this table."))
    if request.id and request.id == table.seats[seat].request:
        return table
    table = table.with_seat(seat, request=request.id)
    if verb in ("bot", "remove", "start", "choose"):
        return _host(table, seat, request, now, seed)
    if after := _beside_the_turn(table, seat, request.asked, now, seed):
        return after
    _check_seen(table, request)
    return playing.take_turn(table, seat, request.asked, now)


def _host(table: Table, seat: int, request: Request, now: float, seed: int) -> Table:
    if seat != table.host:
        raise NotAllowedError(_("Only the host can do that."))
    seating.check_waiting(table)
    _check_seen(table, request)
    choices = table.choices
    match request.asked.split(":"):
        case ["start"]:
            return playing.start(table, seed, now)
        case ["bot", strength] if strength in BOTS:
            return seating.add_bot(table, strength)
        case ["remove", number]:
            return seating.remove(table, _seat_number(table, number))
        case ["choose", "clock", seconds] if seconds in map(str, CLOCKS):
            choices = choices._replace(clock=int(seconds))
        case ["choose", "hints", "on" | "off" as switch]:
            choices = choices._replace(hints=switch == "on")
        case ["choose", name, "on" | "off" as switch] if name in Options._fields:
            options = choices.options._replace(**{name: switch == "on"})
            if name == "short":  # Only a full match needs the house rule.
                options = options._replace(add_next_turn=not options.short)
            choices = choices._replace(options=options)
        case _:
            raise MalformedMoveError(request.asked)
    return table._replace(choices=choices)


def _beside_the_turn(table: Table, seat: int, asked: str, now: float, seed: int) -> Table | None:
    match asked.split(":"):
        case ["deal", read] if read.isdecimal() and len(read) < 10:
            return playing.go_on(table, seat, int(read), seed, now)
        case ["react", reaction] if reaction in REACTIONS:
            return table.with_seat(seat, news=reaction, news_version=table.version + 1)
        case ["stand_in", number]:
            return absence.call_stand_in(table, seat, _seat_number(table, number), now)
        case ["back"]:
            return absence.take_back(table, seat, now)
        case ["hand" | "deny" as answer, number, code]:
            claimed = _seat_number(table, number)
            return seating.answer_claim(table, seat, claimed, code, granted=answer == "hand")
        case ["leave"]:
            return seating.leave(table, seat)
    return None


def _check_seen(table: Table, request: Request) -> None:
    if not table.moved <= request.seen <= table.version:
        raise RefusedError(_("That was not done: the table had already moved on. Here it is now."))


def _seat_number(table: Table, text: str) -> int:
    if text not in map(str, range(len(table.seats))):
        raise RefusedError(_("There is no such seat."))
    return int(text)
