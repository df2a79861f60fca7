"""What happens when people come and go: the turn clock, stand-ins, and who is host.

Nothing here runs by itself. `deadline` says when something next falls due, and whoever looks at
the table after that calls `settle`.
"""

from collections.abc import Collection

from django.utils.translation import gettext as _

from levelx.bots import bot_move
from levelx.online.table.playing import with_match
from levelx.online.table.state import RefusedError, Table

STAND_IN = "steady"
# In seconds. A host who has gone to a chat app to send the link is soon back.
HOST_WAIT = 60
WAIT_IF_HERE = 60
WAIT_IF_AWAY = 20
READING_TIME = 30


def with_presence(table: Table, badges: Collection[str], now: float) -> Table:
    """Nobody waited while the table was empty, so a turn begins afresh with the first arrival."""
    was_empty = not _anyone_here(table)
    for number in table.people:
        if (is_here := table.seats[number].badge in badges) != table.seats[number].is_here:
            table = table.with_seat(number, is_here=is_here, since=now)
    return table._replace(turn_began=now) if was_empty and _anyone_here(table) else table


def deadline(table: Table) -> float | None:
    return min(filter(None, (clock_runs_out(table), _host_changes(table))), default=None)


def settle(table: Table, now: float) -> Table:
    """Do all that is due, and play for bots and stand-ins until a person is needed."""
    if table.people and table.seats[table.owner].is_here:
        table = table._replace(host=table.owner)
    elif (due := _host_changes(table)) and due <= now:
        table = table._replace(host=_longest_here(table))
    if (due := clock_runs_out(table)) and due <= now:
        table = _play_turn(table.with_seat(table.position.seat, has_stand_in=True), now)
    while table.turn is not None and _plays_itself(table, table.turn):
        table = _play_turn(table, now)
    return table


def clock_runs_out(table: Table) -> float | None:
    if table.turn is None or not table.choices.clock or not _anyone_here(table):
        return None
    return table.turn_began + table.choices.clock + READING_TIME * table.is_reading(table.turn)


def patience_ends(table: Table) -> float | None:
    """From when the others may ask for a stand-in for the person whose turn it is."""
    if table.turn is None or (seat := table.seats[table.turn]).has_stand_in:
        return None
    if seat.is_here:
        return max(table.turn_began, seat.since) + WAIT_IF_HERE
    return max(table.turn_began, seat.since) + WAIT_IF_AWAY


def call_stand_in(table: Table, by: int, seat: int, now: float) -> Table:
    """For oneself at any time, and for another person after a wait."""
    due = patience_ends(table)
    if not table.rounds or (by != seat and not (table.turn == seat and due and due <= now)):
        raise RefusedError(_("A bot can stand in only for someone who has kept the table waiting."))
    return table.with_seat(seat, has_stand_in=True)


def take_back(table: Table, seat: int, now: float) -> Table:
    if table.turn == seat and table.seats[seat].has_stand_in:
        table = table._replace(turn_began=now)
    return table.with_seat(seat, has_stand_in=False)


def _plays_itself(table: Table, seat: int) -> bool:
    """A stand-in keeps a match going for the people in it, and never plays it out without them."""
    if table.seats[seat].has_stand_in:
        return any(other.is_playing for other in table.seats)
    return bool(table.seats[seat].bot)


def _play_turn(table: Table, now: float) -> Table:
    match, seat = table.match(), table.position.seat
    while not match.position.ending and match.position.seat == seat:
        match = match.after(bot_move(table.seats[seat].bot or STAND_IN, match.position))
    return with_match(table, match, now)


def _host_changes(table: Table) -> float | None:
    if not _anyone_here(table) or table.seats[table.host].is_here:
        return None
    return max(table.seats[seat].since for seat in (table.host, _longest_here(table))) + HOST_WAIT


def _longest_here(table: Table) -> int:
    here = (number for number, seat in enumerate(table.seats) if seat.is_here)
    return min(here, key=lambda number: table.seats[number].since)


def _anyone_here(table: Table) -> bool:
    return any(seat.is_here for seat in table.seats)
