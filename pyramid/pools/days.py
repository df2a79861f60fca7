"""Reading and writing each day's deals."""

from datetime import date, timedelta

from cardsite.calendar.days import last_open_day
from pyramid.models import Day, Deal
from pyramid.pools.slots import Rota, current_rota, dates, locked_rota
from pyramid.rules.levels import Level

DAYS_AHEAD = timedelta(days=30)
MOST_DAYS_AHEAD = timedelta(days=20_000)


class NoSuchDayError(LookupError):
    """The day is before the first one, or has not opened yet."""


class BeingDealtError(LookupError):
    """The day is open, but the first fill has not reached its slot."""


def deal_of(level: Level, day: date) -> Deal:
    """An open day's deal, in one query. A day that beat has not written is written now."""
    if day > last_open_day():
        raise NoSuchDayError(f"{day} has not opened yet")
    try:
        return Deal.objects.get(days__date=day, days__level=level)
    except Deal.DoesNotExist:
        return _write_on_request(level, day)


def _write_on_request(level: Level, day: date) -> Deal:
    rota = current_rota()
    if day < rota.first_day:
        raise NoSuchDayError(f"the first day is {rota.first_day}")
    in_slot = Deal.objects.filter(level=level, slot=rota.slot_of(day))
    # Asked before locking, so that waiting players do not hold up the fill.
    if not in_slot.exists():
        raise BeingDealtError(f"the {level} deal of {day} is being dealt")
    with locked_rota():
        written, _ = Day.objects.get_or_create(
            date=day, level=level, defaults={"deal": in_slot.get()}
        )
    return written.deal


def write_days(through: date) -> int:
    """Write every missing day whose slot holds a deal, and say how many rows that made."""
    with locked_rota() as rota:
        missing = _missing_days(rota, through)
        if not missing:
            return 0
        active = Deal.objects.active().values_list("level", "slot", "pk")
        deal_ids = {(level, slot): pk for level, slot, pk in active}
        days = [
            Day(date=day, level=level, deal_id=deal_id)
            for day, level in missing
            if (deal_id := deal_ids.get((level, rota.slot_of(day))))
        ]
        return len(Day.objects.bulk_create(days))


def write_days_ahead() -> int:
    return write_days(last_open_day() + DAYS_AHEAD)


def written_through() -> dict[Level, date | None]:
    """For each level, the day up to which none is missing."""
    first = current_rota().first_day
    through: dict[Level, date | None] = dict.fromkeys(Level)
    for level in Level:
        written = Day.objects.filter(level=level).values_list("date", flat=True)
        if (last := written.order_by("date").last()) is None:
            continue
        # Counting tells whether there is a gap, so usually the past need not be read.
        if written.count() <= (last - first).days:
            last = min(set(dates(first, last)) - set(written), default=last) - timedelta(days=1)
        through[level] = last if last >= first else None
    return through


def _missing_days(rota: Rota, through: date) -> list[tuple[date, Level]]:
    start = min(day or rota.first_day for day in written_through().values())
    written = set(Day.objects.filter(date__range=(start, through)).values_list("date", "level"))
    return [
        (day, level)
        for day in dates(start, through)
        for level in Level
        if (day, level) not in written
    ]
