"""A month of an archive, for either game's calendar."""

import calendar
from dataclasses import dataclass
from datetime import date, timedelta
from functools import lru_cache
from typing import NamedTuple

from django.http import Http404, HttpRequest
from django.utils import timezone
from django.utils.formats import date_format, get_format
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from cardsite.calendar.days import first_day, last_open_day


class Cell(NamedTuple):
    """A day in ready words, since a template is slow to localise dates and numbers."""

    iso: str
    number: str
    name: str
    is_open: bool


@dataclass(frozen=True)
class Month:
    start: date
    first_day: date
    last_open_day: date

    @property
    def weeks(self) -> list[list[date | None]]:
        """From the language's first day of the week, with None for the days of other months."""
        weeks = self._whole_weeks()
        return [[day if day.month == self.start.month else None for day in week] for week in weeks]

    @property
    def weekdays(self) -> list[date]:
        return self._whole_weeks()[0]

    @property
    def cells(self) -> list[list[Cell | None]]:
        return _cells(self, get_language())

    @property
    def previous(self) -> date | None:
        return self.start - timedelta(days=1) if self.start > self.first_day else None

    @property
    def next(self) -> date | None:
        following = (self.start + timedelta(days=31)).replace(day=1)
        return following if following <= self.last_open_day else None

    def _whole_weeks(self) -> list[list[date]]:
        # Django counts from Sunday, and Python from Monday.
        first_weekday = (int(get_format("FIRST_DAY_OF_WEEK")) - 1) % 7
        return calendar.Calendar(first_weekday).monthdatescalendar(
            self.start.year, self.start.month
        )


@lru_cache(maxsize=256)
def _cells(month: Month, language: str | None) -> list[list[Cell | None]]:
    def cell(day: date) -> Cell:
        is_open = month.first_day <= day <= month.last_open_day
        return Cell(day.isoformat(), str(day.day), date_format(day), is_open)

    return [[cell(day) if day else None for day in week] for week in month.weeks]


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
