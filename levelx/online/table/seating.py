"""Who sits at a table: joining, leaving, bots, and handing a seat back to a person who lost it."""

from django.utils.translation import gettext as _

from levelx.online.table.state import NotAllowedError, RefusedError, Table, TableSeat
from levelx.rules.positions import SEATS


def new_table(table_id: str, name: str, digest: str, now: float) -> Table:
    return Table(table_id, (TableSeat(name, digest=digest, since=now),))


def join(table: Table, name: str, digest: str, now: float) -> Table:
    if table.seat_of(digest) is not None:
        return table
    if any(seat.name.casefold() == name.casefold() for seat in table.seats):
        raise RefusedError(_("Someone at this table has that name. Choose another."))
    table = _seat(table, TableSeat(name, digest=digest, since=now))
    # Everyone else had left, so there was no host.
    return _hosted(table)


def add_bot(table: Table, strength: str) -> Table:
    return _seat(table, TableSeat(bot=strength)).moved_on()


def remove(table: Table, seat: int) -> Table:
    check_waiting(table)
    return _hosted(
        table._replace(
            seats=table.seats[:seat] + table.seats[seat + 1 :],
            owner=_shifted(table.owner, seat),
            host=_shifted(table.host, seat),
        )
    ).moved_on()


def leave(table: Table, seat: int) -> Table:
    """Once the match has begun the seat stays, with a stand-in."""
    if not table.rounds:
        return remove(table, seat)
    return _hosted(table.with_seat(seat, digest="", is_here=False, has_stand_in=True))


def claim(table: Table, seat: int, digest: str) -> Table:
    if table.seats[seat].bot or table.seat_of(digest) is not None:
        raise RefusedError(_("You cannot ask for that seat."))
    seats = tuple(
        other._replace(claim="") if other.claim == digest else other for other in table.seats
    )
    return table._replace(seats=seats).with_seat(seat, claim=digest)


def claim_code(digest: str) -> str:
    """Shown to the asker and to whoever answers, so that the seat goes to the one who was meant."""
    return f"{int(digest, 16) % 10_000:04}"


def answer_claim(table: Table, by: int, seat: int, code: str, *, granted: bool) -> Table:
    """The host never learns the new secret, and the old one dies."""
    if by not in (table.host, seat):
        raise NotAllowedError(_("Only the host can do that."))
    asker = table.seats[seat].claim
    if not asker or claim_code(asker) != code or (granted and table.seat_of(asker) is not None):
        raise RefusedError(_("Nobody is asking for that seat with that code any more."))
    if not granted:
        return table.with_seat(seat, claim="")
    return table.with_seat(
        seat, digest=asker, claim="", is_here=False, news="handed", news_version=table.version + 1
    )


def check_waiting(table: Table) -> None:
    if table.rounds:
        raise RefusedError(_("The match has already begun."))


def _seat(table: Table, seat: TableSeat) -> Table:
    check_waiting(table)
    if len(table.seats) == SEATS[-1]:
        raise RefusedError(_("Every seat is taken. You can still watch."))
    return table._replace(seats=(*table.seats, seat))


def _shifted(seat: int, removed: int) -> int:
    return -1 if seat == removed else seat - (seat > removed)


def _hosted(table: Table) -> Table:
    """The table with a person for its host, by choice one who is present. -1 is nobody."""
    people = table.people
    first = min(people, key=lambda seat: not table.seats[seat].is_here, default=-1)
    host = table.host if table.host in people else first
    return table._replace(host=host, owner=table.owner if table.owner in people else host)
