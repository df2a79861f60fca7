"""The course of a table's matches: starting, moves, the next round and the rematch."""

from django.utils.translation import gettext as _

from levelx.match import Match, Seat, new_match
from levelx.online.table.seating import check_waiting
from levelx.online.table.state import PlayedRound, RefusedError, Result, Table
from levelx.rules.moves import write_moves
from levelx.rules.positions import SEATS
from levelx.table.turns import act


def start(table: Table, seed: int, now: float) -> Table:
    check_waiting(table)
    if len(table.seats) not in SEATS:
        raise RefusedError(_("A match needs at least two players."))
    return _begin_match(table, seed, now)


def take_turn(table: Table, seat: int, asked: str, now: float) -> Table:
    """A move, "undo" or "hint". Anything else raises `MalformedMoveError`."""
    if not table.rounds:
        raise RefusedError(_("The match has not begun yet."))
    if table.seats[seat].has_stand_in:
        raise RefusedError(_("A bot is playing for you. Take your seat back first."))
    match, refusal, advice = act(table.match(), seat, asked, hints=table.choices.hints)
    if refusal:
        raise RefusedError(refusal)
    if advice:
        table = table._replace(hinted=table.moved)
    return with_match(table, match, now).with_seat(seat, read=table.finished)


def go_on(table: Table, seat: int, read: int, seed: int, now: float) -> Table:
    """Put a round's summary away. The first person to do so deals, and waits for nobody."""
    if not table.seats[seat].read < read <= table.finished:
        return table
    table = table.with_seat(seat, read=read)
    if read < table.dealt:
        return table
    if (match := table.match()).winner is None:
        return _deal(table, match.after_dealing(), now)
    return _begin_match(table._replace(rounds=table.rounds[-1:]), seed, now)


def with_match(table: Table, match: Match, now: float) -> Table:
    """The table after its round has gone on, or back, to that."""
    before, position = table.position, match.position
    moves = write_moves(event.move for event in position.history)
    played = PlayedRound(position.round, moves, match.hints, match.undos)
    table = table._replace(rounds=(*table.rounds[:-1], played))
    if position.history == before.history:
        return table
    if position.turns != before.turns:
        table = table._replace(turn_began=now)
    if match.winner is not None:
        result = Result(match.winner, position.round.number, now)
        table = table._replace(results=(*table.results, result))
    return table.moved_on()


def _begin_match(table: Table, seed: int, now: float) -> Table:
    seats = tuple(Seat(seat.name, seat.bot) for seat in table.seats)
    return _deal(table, new_match(seed, seats, table.choices.options), now)


def _deal(table: Table, match: Match, now: float) -> Table:
    return table._replace(
        rounds=(*table.rounds, PlayedRound(match.position.round, "", match.hints, match.undos)),
        dealt=table.dealt + 1,
        turn_began=now,
    ).moved_on()
