"""Which slot a day draws on. The slots come round in turn, so each rests for 400 days."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date, timedelta
from typing import NamedTuple

from django.db import transaction

from cardsite.calendar.days import first_day, last_open_day
from cardsite.models import Calendar
from pyramid.models import POOL_SIZE

CYCLE = timedelta(days=POOL_SIZE)
# A day about to open counts as open, or a swap could commit just after a player saw it.
OPENING_MARGIN = timedelta(minutes=1)


class Rota(NamedTuple):
    first_day: date
    last_fixed_day: date

    def slot_of(self, day: date) -> int:
        return (day - self.first_day).days % POOL_SIZE

    def next_day_of(self, slot: int) -> date:
        """The first day that draws on a slot and can still change."""
        first_free = self.last_fixed_day + timedelta(days=1)
        return first_free + timedelta(days=(slot - self.slot_of(first_free)) % POOL_SIZE)


def current_rota() -> Rota:
    return Rota(first_day(), last_open_day(after=OPENING_MARGIN))


@contextmanager
def locked_rota() -> Iterator[Rota]:
    """A transaction in which nobody else changes a slot or writes a day."""
    first = first_day()
    with transaction.atomic():
        Calendar.objects.select_for_update().get()
        yield Rota(first, last_open_day(after=OPENING_MARGIN))


def dates(first: date, last: date) -> list[date]:
    """Every day from the first to the last, both included."""
    return [first + timedelta(days=offset) for offset in range((last - first).days + 1)]
