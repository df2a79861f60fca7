from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from cardsite.calendar.days import first_day, last_open_day
from cardsite.management.arguments import iso_date
from pyramid.pools.days import DAYS_AHEAD, MOST_DAYS_AHEAD, write_days, written_through


class Command(BaseCommand):
    help = "Write each day's deals up to a date. Days that are written already stay as they are."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "--through",
            type=iso_date,
            metavar="DATE",
            help=f"the last day to write (default: {DAYS_AHEAD.days} days ahead)",
        )

    def handle(self, *args: Any, **options: Any) -> None:
        through = options["through"] or last_open_day() + DAYS_AHEAD
        if through < (first := first_day()):
            raise CommandError(f"{through} is before the site's first day, {first}.")
        if through > (last := last_open_day() + MOST_DAYS_AHEAD):
            raise CommandError(f"{through} is too far ahead: days can be written through {last}.")
        write_days(through)
        if short := [level for level, day in written_through().items() if not day or day < through]:
            raise CommandError(
                f"Some days have no deal yet at: {', '.join(short)}. Run fill_pools first."
            )
        self.stdout.write(f"Every day from {first} through {through} is written.")
