"""docs/operations.md's way from SQLite to PostgreSQL."""

import json

from tests.site.operators import Operator, make_operator
from tests.site.running import today_is_playable

DUMP = ["dumpdata", "--natural-foreign", "-e", "contenttypes", "-e", "auth.permission"]
CHANGE_MARK = "django_celery_beat.periodictasks"  # when beat last had to reread its schedules
STOCK = """
from pyramid.pools.days import write_days_ahead
from tests.pyramid.factories import stock_pools
stock_pools(slots=70)
write_days_ahead()
"""
BARELY_PAST_THE_SECOND = """
from django.contrib.auth import get_user_model
get_user_model().objects.update(date_joined="2026-01-01T00:00:00.000400Z")
"""


def rows(dump):
    """In no order, since a group's permissions are sorted differently by each database."""
    # A dump keeps whole milliseconds, so a time less than one past the second has two spellings.
    found = json.loads(dump.replace('.000Z"', 'Z"'))
    for row in found:
        row["fields"].get("permissions", []).sort()
    return {
        (row["model"], row["pk"]): row["fields"] for row in found if row["model"] != CHANGE_MARK
    }


def test_everything_moves_to_postgresql(site, postgresql):
    site.shell(STOCK)
    make_operator(site)
    site.shell(BARELY_PAST_THE_SECOND)
    dump = site.manage(*DUMP)
    (site.folder / "site.json").write_text(dump)

    site.env["DATABASE_URL"] = postgresql.url
    site.manage("migrate")
    site.manage("loaddata", "site.json")
    assert rows(site.manage(*DUMP)) == rows(dump)

    site.start()
    assert today_is_playable(site)
    assert "Fill pools every night" in Operator(site).get("/admin/pyramid/schedule/").text
