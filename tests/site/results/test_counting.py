"""The counters on real processes, and on both databases."""

import asyncio
import gzip
import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from tests.site.results.crowd import BEHIND_PROXY, Crowd

PLAYERS = range(60)


@pytest.mark.parametrize("database", ["sqlite", "postgresql"])
def test_reports_at_once_count_once_each_and_are_backed_up(request, new_site, database):
    settings = BEHIND_PROXY | {"CARDSITE_WEB_PROCESSES": 2}
    if database == "postgresql":
        settings["DATABASE_URL"] = request.getfixturevalue("prepared_postgresql").url
    site = new_site(**settings)
    crowd = Crowd(site, at_once=16)
    site.start("web")

    async def play(player):
        ticket = await crowd.ticket(player)
        # Each is sent twice, side by side, as by two tabs.
        await asyncio.gather(crowd.report(player, ticket), crowd.report(player, ticket))

    async def all_play():
        with closing(crowd.connections):
            await asyncio.gather(*map(play, PLAYERS))

    # In a thread of its own, since the browser tests leave a loop running in this one.
    with ThreadPoolExecutor() as pool:
        pool.submit(asyncio.run, all_play()).result()
    assert crowd.counted() == crowd.expected(PLAYERS)
    assert site.query("SELECT * FROM results_ticket") == []

    site.manage("backup", "site.backup")
    with gzip.open(site.folder / "site.backup") as file:
        rows = [row[1:] for row in map(json.loads, file) if isinstance(row, list)]
    assert ["pyramid", "easy", crowd.day, "begun", 0, 30] in rows
