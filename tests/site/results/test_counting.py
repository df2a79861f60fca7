"""The counters on real processes, and on both databases."""

import gzip
import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.site.results.crowd import BEHIND_PROXY, Crowd

PLAYERS = range(60)


@pytest.mark.parametrize("database", ["sqlite", "postgresql"])
def test_reports_at_once_count_once_each_and_are_backed_up(request, new_site, database):
    settings = BEHIND_PROXY | {"CARDSITE_WEB_PROCESSES": 2}
    if database == "postgresql":
        settings["DATABASE_URL"] = request.getfixturevalue("prepared_postgresql").url
    site = new_site(**settings)
    crowd = Crowd(site)
    site.start("web")
    with ThreadPoolExecutor(16) as pool:
        tickets = list(pool.map(crowd.ticket, PLAYERS))
        # Each is sent twice, side by side, as by two tabs.
        twice = sorted([*PLAYERS, *PLAYERS])
        list(pool.map(lambda player: crowd.report(player, tickets[player]), twice))
    assert crowd.counted() == crowd.expected(PLAYERS)
    assert site.query("SELECT * FROM results_ticket") == []

    site.manage("backup", "site.backup")
    with gzip.open(site.folder / "site.backup") as file:
        rows = [row[1:] for row in map(json.loads, file) if isinstance(row, list)]
    assert ["pyramid", "easy", crowd.day, "begun", 0, 30] in rows
