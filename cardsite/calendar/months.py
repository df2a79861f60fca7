"""A month of an archive, for either game's calendar."""

import calendar
from dataclasses import dataclass
from datetime import date, timedelta

from django.http import Http404, HttpRequest
from django.utils import timezone
from django.utils.translation import gettext as _

from cardsite.calendar.days import first_day, last_open_day


@dataclass(frozen=True)
class Month:
    start: date
    first_day: date
    last_open_day: date

    @property
    def weeks(self) -> list[list[date | None]]:
        """Monday first, with None for the days of other months."""
        weeks = calendar.Calendar().monthdatescalendar(self.start.year, self.start.month)
        return [[day if day.month == self.start.month else None for day in week] for week in weeks]

    @property
    def weekdays(self) -> list[date]:
        monday = self.start - timedelta(days=self.start.weekday())
        return [monday + timedelta(days=count) for count in range(7)]

    @property
    def previous(self) -> date | None:
        return self.start - timedelta(days=1) if self.start > self.first_day else None

    @property
    def next(self) -> date | None:
        following = (self.start + timedelta(days=31)).replace(day=1)
        return following if following <= self.last_open_day else None


def month_asked(request: HttpRequest) -> Month:
    """The month in `?month=yyyy-mm`, or else the site's own."""
    first, last = first_day(), last_open_day()
    asked = request.GET.get("month", f"{timezone.localdate():%Y-%m}")
    try:
        start = date.fromisoformat(f"{asked}-01")
    except ValueError:
        raise Http404(_("A month is written like 2027-01.")) from None
    if not first.replace(day=1) <= start <= last:
        raise Http404(_("The archive does not reach that month."))
    return Month(start, first, last)
