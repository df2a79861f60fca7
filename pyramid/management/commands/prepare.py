from typing import Any

from django.core.management.base import BaseCommand

from cardsite.content.seeding import seed_entries
from cardsite.days import first_day


class Command(BaseCommand):
    help = "Put in whatever a site needs and still lacks. Run it after migrate, on every start."

    def handle(self, *args: Any, **options: Any) -> None:
        first_day()
        seed_entries()
