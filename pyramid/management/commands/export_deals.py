import json
from collections import defaultdict
from typing import Any

from django.core.management.base import BaseCommand

from cardsite.cards import write_cards
from pyramid.models import Day, Deal

FORMAT_VERSION = 1


class Command(BaseCommand):
    help = "Print every deal as a line of JSON. This includes the days that have not opened yet."

    def handle(self, *args: Any, **options: Any) -> None:
        days = defaultdict(list)
        for deal_id, day in Day.objects.order_by("date").values_list("deal", "date"):
            days[deal_id].append(day.isoformat())
        for deal in Deal.objects.order_by("pk"):
            record = {
                "level": deal.level,
                "cards": write_cards(deal.cards),
                "moves": deal.line.split(),
                "positions": deal.positions,
                "active": deal.slot is not None,
                "days": days[deal.pk],
                "format": FORMAT_VERSION,
            }
            self.stdout.write(json.dumps(record))
