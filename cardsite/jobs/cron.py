"""Cron lines, read as cron reads them.

Celery's own `crontab` differs: it wants both day fields to match, and has no weekday 7.
"""

import re
from collections.abc import Iterator
from datetime import UTC, date, datetime, time, timedelta
from itertools import product

from celery.schedules import ParseException, crontab_parser
from cron_descriptor import FormatException, get_description

CRON_FIELDS = ("minute", "hour", "day_of_month", "month_of_year", "day_of_week")
MONTHS = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"
WEEKDAYS = "(?:sun|mon|tue|wed|thu|fri|sat)[a-z]*"
LONGEST_GAP = 41 * 366  # In days: 29 February can take 40 years to fall on the same weekday.


class Cron:
    def __init__(self, line: str) -> None:
        """Raises `ValueError`, naming the part that is wrong."""
        self.parts = minute, hour, day, month, weekday = line.lower().split()
        self.minutes = _values(minute, "minute", 0, 59)
        self.hours = _values(hour, "hour", 0, 23)
        self.days = _values(day, "day of the month", 1, 31)
        self.months = _values(month, "month", 1, 12, MONTHS)
        self.weekdays = sorted({n % 7 for n in _values(weekday, "weekday", 0, 7, WEEKDAYS)})
        self.either_day = not day.startswith("*") and not weekday.startswith("*")

    def runs_on(self, day: date) -> bool:
        matches = day.day in self.days, day.isoweekday() % 7 in self.weekdays
        return day.month in self.months and (any(matches) if self.either_day else all(matches))

    def runs_after(self, moment: datetime) -> Iterator[datetime]:
        days = (moment.astimezone(UTC).date() + timedelta(n) for n in range(LONGEST_GAP))
        for day in filter(self.runs_on, days):
            for hour, minute in product(self.hours, self.minutes):
                if (run := datetime.combine(day, time(hour, minute), UTC)) > moment:
                    yield run

    def __str__(self) -> str:
        minute, hour, day, month, _ = self.parts
        # A step that does not divide the hour, or the day, does not run "every" so long.
        minute, hour = _spelt(minute, self.minutes, 60), _spelt(hour, self.hours, 24)
        month = month if month.startswith("*") else ",".join(map(str, self.months))
        weekday = "*" if len(self.weekdays) == 7 else ",".join(map(str, self.weekdays))
        days = [(day, "*"), ("*", weekday)] if self.either_day else [(day, weekday)]
        try:
            words = [get_description(f"{minute} {hour} {d} {month} {w}") for d, w in days]
        except FormatException:  # It has no words for some lines that are valid.
            return " ".join(self.parts)
        return ". Also: ".join(words).replace("only ", "") if self.either_day else str(words[0])


def _spelt(part: str, values: list[int], period: int) -> str:
    is_uneven = re.fullmatch(r"\*/\d+", part) and period % int(part[2:])
    return ",".join(map(str, values)) if is_uneven else part


def _values(part: str, title: str, low: int, high: int, names: str = "[0-9]+") -> list[int]:
    value = f"(?:[0-9]+|{names})"
    item = rf"(?:{value}|(?:\*|{value}-{value})(?:/[0-9]+)?)"
    try:
        if re.fullmatch(f"{item}(?:,{item})*", part):
            return sorted(crontab_parser(high - low + 1, low).parse(part))
    except (ValueError, ParseException):
        pass
    raise ValueError(f"“{part}” is not a valid {title}, from {low} to {high}.")
