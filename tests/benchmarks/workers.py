"""Filling empty pools with one worker and with two, on PostgreSQL and Redis."""

import argparse
import statistics
import sys
import tempfile

from tests.site.running import Site, wait_until
from tests.site.servers import PostgreSQL, Redis, find

DURATION = """
SELECT EXTRACT(EPOCH FROM finished_at - started_at) FROM pyramid_job
WHERE kind = 'fill' AND state = 'done'
"""


def seconds_to_fill(workers):
    with tempfile.TemporaryDirectory() as folder, PostgreSQL() as database, Redis() as broker:
        addresses = {"DATABASE_URL": database.url, "CELERY_BROKER_URL": broker.url}
        with Site(folder, CARDSITE_LOG_LEVEL="info", **addresses) as site:
            site.manage("migrate")
            for _ in range(workers):
                site.spawn("worker")
            wait_until(lambda: site.output().count(" ready.") == workers, "the workers")
            site.manage("prepare")
            # Each look costs the database a connection, so look seldom.
            [[seconds]] = wait_until(lambda: site.query(DURATION), "the fill", seconds=600, every=2)
            return float(seconds)


def main(argv: list[str]) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=3)
    rounds = parser.parse_args(argv).rounds
    if not (find(PostgreSQL.program) and find(Redis.program)):
        print("Not measured: this needs PostgreSQL's and Redis's servers installed.")
        return
    # In turns, so that a change in the machine's load falls on both.
    one, two = zip(*((seconds_to_fill(1), seconds_to_fill(2)) for _ in range(rounds)), strict=True)
    for name, times in (("One worker", one), ("Two workers", two)):
        print(f"{name}: {', '.join(f'{seconds:.1f}' for seconds in times)} s")
    ratio = statistics.mean(one) / statistics.mean(two)
    print(f"Two workers are {ratio:.2f} times as fast as one (target 1.7)")


if __name__ == "__main__":
    main(sys.argv[1:])
