"""Which days are open. A day opens when the first time zone reaches it."""

from datetime import UTC, date, timedelta

from django.utils import timezone

from cardsite.models import Calendar

EARLIEST_ZONE = timedelta(hours=14)
FIRST_ARCHIVE = timedelta(days=30)


def last_open_day(after: timedelta = timedelta()) -> date:
    """The latest day that is open now, or will be after so long."""
    return (timezone.now().astimezone(UTC) + after + EARLIEST_ZONE).date()


def first_day() -> date:
    """The archive's first day, fixed for good on first use."""
    default = timezone.localdate() - FIRST_ARCHIVE
    calendar, _ = Calendar.objects.get_or_create(pk=1, defaults={"first_day": default})
    return calendar.first_day
