"""200 reports a second on one deal, on both databases, with a tenth of them sent twice."""

import argparse
import asyncio
import statistics
import sys
import tempfile
import time

from tests.site.results.crowd import BEHIND_PROXY, Crowd
from tests.site.running import Site, hint_is_given, wait_until
from tests.site.servers import PostgreSQL

SENDERS = 128


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rate", type=int, default=200, help="reports a second")
    parser.add_argument("--seconds", type=int, default=30)
    asked = parser.parse_args()
    print(f"Reports of one deal, {asked.rate} a second for {asked.seconds} s. Target: none lost.")
    is_exact = measure("SQLite", asked.rate, asked.seconds)
    with PostgreSQL() as server:
        is_exact &= measure("PostgreSQL", asked.rate, asked.seconds, DATABASE_URL=server.url)
    sys.exit(0 if is_exact else "The counters are wrong.")


async def send(crowd, players, rate):
    """Open-loop: a time counts from when its report was due, queueing included."""
    began, times = time.monotonic(), []

    async def play(player, due):
        ticket = await crowd.ticket(player)
        await crowd.report(player, ticket)
        times.append(time.monotonic() - due)
        if player % 10 == 0:
            await crowd.report(player, ticket)

    async with asyncio.TaskGroup() as group:
        for player in players:
            await asyncio.sleep((due := began + player / rate) - time.monotonic())
            group.create_task(play(player, due))
    return times


def measure(name, rate, seconds, **settings):
    with tempfile.TemporaryDirectory() as folder, Site(folder, **BEHIND_PROXY | settings) as site:
        site.set_up()
        crowd = Crowd(site, SENDERS)
        site.start("web")
        wait_until(lambda: hint_is_given(site), "the solver to load")
        players = range(rate * seconds)
        server = [site.processes[0], *site.processes[0].children(recursive=True)]
        cpu_before, began = cpu_seconds(server), time.monotonic()

        times = asyncio.run(send(crowd, players, rate))
        took, cpu = time.monotonic() - began, cpu_seconds(server) - cpu_before
        counted, expected = crowd.counted(), crowd.expected(players)

    centiles = statistics.quantiles(times, n=100)
    print(
        f"{name}: {counted.total():,} of {len(players):,} counted, at {len(players) / took:.0f}/s; "
        f"{(expected - counted).total()} lost, {(counted - expected).total()} too many, "
        f"{len(crowd.put_off)} put off with 503. Ticket and report: "
        f"median {centiles[49] * 1000:.0f} ms, p99 {centiles[98] * 1000:.0f} ms, "
        f"{cpu / len(players) * 1000:.1f} ms of the web server's CPU"
    )
    return counted == expected


def cpu_seconds(processes):
    return sum(sum(process.cpu_times()[:2]) for process in processes)


if __name__ == "__main__":
    main()
