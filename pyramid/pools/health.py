"""Cheap answers about the pools, the days and the background processes."""

from datetime import datetime, timedelta
from typing import Literal, NamedTuple

from django.utils import timezone

from cardsite.calendar.days import last_open_day
from pyramid.models import POOL_SIZE, Deal, SignOfLife
from pyramid.pools.days import written_through
from pyramid.pools.slots import current_rota
from pyramid.rules.levels import Level

SILENCE = timedelta(seconds=90)

Process = Literal["worker", "beat"]


class FillProgress(NamedTuple):
    active: int
    size: int
    today_is_dealt: bool


class Health(NamedTuple):
    worker_seen_at: datetime | None
    beat_seen_at: datetime | None
    days_written: int  # from the first day on, at every level and without a gap
    days_ahead: int  # those of them that have not opened yet


def fill_progress() -> FillProgress:
    active = Deal.objects.active()
    todays = active.filter(slot=current_rota().slot_of(timezone.localdate()))
    return FillProgress(active.count(), POOL_SIZE * len(Level), todays.count() == len(Level))


def health() -> Health:
    eve = current_rota().first_day - timedelta(days=1)
    through = min(day or eve for day in written_through().values())
    ahead = max((through - last_open_day()).days, 0)
    return Health(
        last_sign_of_life("worker"), last_sign_of_life("beat"), (through - eve).days, ahead
    )


def is_silent(seen_at: datetime | None) -> bool:
    return seen_at is None or timezone.now() - seen_at > SILENCE


def last_sign_of_life(process: Process) -> datetime | None:
    return SignOfLife.objects.filter(process=process).values_list("seen_at", flat=True).first()


def give_sign_of_life(process: Process) -> None:
    SignOfLife.objects.bulk_create(
        [SignOfLife(process, timezone.now())],
        update_conflicts=True,
        unique_fields=["process"],
        update_fields=["seen_at"],
    )
