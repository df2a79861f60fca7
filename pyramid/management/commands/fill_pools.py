from typing import Any

from django.core.management.base import BaseCommand

from pyramid.pools.days import write_days_ahead
from pyramid.pools.filling import admit, search_for_deals, shortage

SECONDS_BETWEEN_SAVES = 2


class Command(BaseCommand):
    help = "Fill every pool and its reserve now, without a worker, and write the days ahead."

    def handle(self, *args: Any, **options: Any) -> None:
        added = 0
        while wanted := shortage():
            if options["verbosity"]:
                self.stderr.write(f"Deals still to find: {wanted.total()}", style_func=str)
            added += admit(search_for_deals(wanted, SECONDS_BETWEEN_SAVES))
        write_days_ahead()
        self.stdout.write(f"Every pool is full. Deals added: {added}.")
