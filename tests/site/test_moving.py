"""From SQLite to PostgreSQL with Django's own dumps."""

import json

from tests.site.operators import Operator
from tests.site.running import today_is_playable

DUMP = ["dumpdata", "--natural-foreign", "-e", "contenttypes", "-e", "auth.permission"]
CHANGE_MARK = "django_celery_beat.periodictasks"  # when beat last had to reread its schedules
BARELY_PAST_THE_SECOND = "UPDATE accounts_user SET date_joined = '2026-01-01 00:00:00.000400'"


def rows(dump):
    """In no order, since a group's permissions are sorted differently by each database."""
    # A dump keeps whole milliseconds, so a time less than one past the second has two spellings.
    found = json.loads(dump.replace('.000Z"', 'Z"'))
    for row in found:
        row["fields"].get("permissions", []).sort()
    return {
        (row["model"], row["pk"]): row["fields"] for row in found if row["model"] != CHANGE_MARK
    }


def test_everything_moves_to_postgresql(new_site, stocked_data, postgresql):
    site = new_site(stocked_data)
    site.query(BARELY_PAST_THE_SECOND)
    dump = site.manage(*DUMP)
    (site.folder / "site.json").write_text(dump)

    site.env["DATABASE_URL"] = postgresql.url
    site.manage("migrate")
    site.manage("loaddata", "site.json")
    assert rows(site.manage(*DUMP)) == rows(dump)

    site.start("web")
    assert today_is_playable(site)
    assert "Fill pools every night" in Operator(site).get("/admin/pyramid/schedule/").text
