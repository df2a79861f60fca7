"""Counting each report once, without remembering any.

A browser that hears no reply cannot know whether its report was counted. So it first takes a
ticket, and sends the same one with every try. The transaction that counts a report deletes its
ticket, which leaves nothing for a second try to use, and nothing that tells of the first.
"""

from datetime import date

from django.core.signing import BadSignature, Signer
from django.db import connection, transaction

from cardsite.games import BadReportError, Win
from cardsite.results.models import Outcome, Ticket

# Tickets that were never used are deleted once this many later ones have been handed out.
TICKETS_KEPT = 100_000
SWEEP_EVERY = 1000

# The ORM's upsert can only overwrite a count, and it would build queries with SQLite's lock held.
ISSUE = "INSERT INTO results_ticket DEFAULT VALUES RETURNING id"
USE = "DELETE FROM results_ticket WHERE id = %s"
ADD_ONE = """
    INSERT INTO results_counter (day, game, deal, outcome, moves, count)
    VALUES (%s, %s, %s, %s, %s, 1)
    ON CONFLICT (day, game, deal, outcome, moves) DO UPDATE SET count = results_counter.count + 1
"""


def new_ticket() -> str:
    """Signed, so that nobody can use up another's."""
    with connection.cursor() as cursor:
        cursor.execute(ISSUE)
        [[number]] = cursor.fetchall()
    if number % SWEEP_EVERY == 0:
        Ticket.objects.filter(pk__lte=number - TICKETS_KEPT).delete()
    return Signer(salt="results ticket").sign(str(number))


def ticket_number(ticket: str) -> int:
    try:
        return int(Signer(salt="results ticket").unsign(ticket))
    except BadSignature:
        raise BadReportError("The ticket is not one of this site's.") from None


def count(ticket: int, game: str, deal: str, day: date, win: Win | None) -> None:
    """Counts a win or else a beginning, unless the ticket has been used."""
    outcome = Outcome.BEGUN if not win else Outcome.CLEAN if win.is_clean else Outcome.HELPED
    row: list[str | int] = [day.isoformat(), game, deal, outcome.value, win.moves if win else 0]
    with transaction.atomic(), connection.cursor() as cursor:
        cursor.execute(USE, [ticket])
        if cursor.rowcount:
            cursor.execute(ADD_ONE, row)
