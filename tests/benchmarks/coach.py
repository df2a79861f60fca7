"""Hints, reviews, practice and the hardest requests on a real server, and moves under a flood.

Times are whole round trips on the loopback interface, so they overstate the server's share.
"""

import argparse
import json
import random
import statistics
import sys
import tempfile
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection
from ipaddress import IPv4Address
from itertools import count, cycle, islice
from urllib.parse import urlencode

from pyramid import solving
from pyramid.rules import positions as rules
from pyramid.rules.codes import write_code
from pyramid.rules.levels import Level
from pyramid.rules.moves import DRAW, parse_move, write_moves
from tests.benchmarks.moves import settle
from tests.site.running import Site
from tests.solver.deals import TOO_HARD, TOO_HARD_FOR_PAR
from tests.solver.naive import play_casually

FLOODERS = 16
MOVES_A_SECOND = 50


class Visitor:
    """One connection. Unless it keeps its address, the rate limit takes it for many people."""

    numbers = count(1)

    def __init__(self, site, keeps_address=False):
        self.connection = HTTPConnection("127.0.0.1", site.port, timeout=60)
        self.keeps_address = keeps_address

    def get(self, path):
        """The status, the body and the milliseconds."""
        client = IPv4Address("127.1.0.0") + (0 if self.keeps_address else next(self.numbers))
        began = time.perf_counter()
        self.connection.request("GET", path, headers={"X-Forwarded-For": str(client)})
        reply = self.connection.getresponse()
        return reply.status, reply.read(), (time.perf_counter() - began) * 1000

    def ask(self, name, deal, moves=()):
        status, body, ms = self.get(address(name, deal, moves))
        assert status == 200, body
        return json.loads(body), ms

    def close(self):
        self.connection.close()


def address(name, deal, moves=()):
    return f"/pyramid/{name}/any/{write_code(deal)}/?{urlencode({'moves': write_moves(moves)})}"


def spread(times):
    cuts = statistics.quantiles(times, n=100, method="inclusive")
    return f"median {cuts[49]:.1f} ms, 99th percentile {cuts[98]:.1f} ms, most {max(times):.0f} ms"


def hardest_paths():
    """Each of these spends its whole budget."""
    return [
        address("hint", TOO_HARD),
        address("review", TOO_HARD, [DRAW] * 24),
        address("par", TOO_HARD_FOR_PAR),
        f"/pyramid/solve/?deal={write_code(TOO_HARD_FOR_PAR)}",
    ]


def measure_hints(visitor, games):
    asked = [
        visitor.ask("hint", deal, moves[:n]) for deal, moves in games for n in range(len(moves))
    ]
    verdicts = Counter(answer["verdict"] for answer, _ in asked)
    print(f"{len(asked):,} hints: {spread([ms for _, ms in asked])} (target 20 at the 99th)")
    print(
        f"Of those, {verdicts['winnable']:,} can be won; unknown: {verdicts['unknown']} (target 0)"
    )


def measure_hint_lines(visitor, deals):
    over_par = []
    for deal in deals:
        moves = []
        while move := visitor.ask("hint", deal, moves)[0]["move"]:
            moves.append(parse_move(move))
        assert rules.is_won(rules.replay(deal, moves))
        over_par.append(len(moves) - len(solving.shortest(deal).moves))
    print(
        f"Following the hints wins all {len(deals)} deals, {over_par.count(0)} of them in par; "
        f"moves over par: mean {statistics.mean(over_par):.2f}, most {max(over_par)}"
    )


def measure_reviews(visitor, games):
    asked = [visitor.ask("review", deal, moves) for deal, moves in games]
    causes = [answer["cause"] for answer, _ in asked if answer["losing"] is not None]
    print(f"{len(asked)} reviews: {spread([ms for _, ms in asked])} (target 200 at the 99th)")
    print(f"Losses with a cause given: {sum(map(bool, causes))} of {len(causes)}")


def measure_limits(visitor):
    for level in Level:
        times = [visitor.get(f"/pyramid/practice/{level}/")[2] for _ in range(100)]
        print(f"Dealing for {level} practice: {spread(times)} (target 1,000)")
    slowest = max(visitor.get(path)[2] for path in hardest_paths())
    print(f"Slowest request that spends its whole budget: {slowest:.0f} ms (target 1,000)")


def measure_flood(site, games, seconds, title, flooders, keeps_address=False):
    deadline = time.monotonic() + seconds

    def flood(_):
        statuses = Counter()
        with closing(Visitor(site, keeps_address)) as visitor:
            paths = cycle(hardest_paths())
            while time.monotonic() < deadline:
                statuses[visitor.get(next(paths))[0]] += 1
        return statuses

    boards = (address("board", deal, moves[:n]) for deal, moves in games for n in range(len(moves)))
    with ThreadPoolExecutor(FLOODERS) as threads, closing(Visitor(site)) as player:
        floods, replies = threads.map(flood, range(flooders)), []
        for path in cycle(boards):
            replies.append(player.get(path))
            if time.monotonic() > deadline:
                break
            time.sleep(1 / MOVES_A_SECOND)
        flooded = sum(floods, Counter())
    print(
        f"Moves {title}: {spread([ms for _, _, ms in replies])}; "
        f"{sum(status != 200 for status, _, _ in replies)} of {len(replies)} failed (target 0)"
        + (f"; the flood's replies by status: {dict(flooded)}" if flooders else "")
    )


def main(argv):
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=50, help="how many at each level")
    parser.add_argument("--seconds", type=float, default=15, help="how long each flood lasts")
    options = parser.parse_args(argv)

    rng = random.Random(1)
    pools = (islice(solving.find_deals([level], rng), options.deals) for level in Level)
    deals = [deal.cards for pool in pools for deal in pool]
    games = [(deal, play_casually(deal, rng)) for _ in range(5) for deal in deals]

    with tempfile.TemporaryDirectory() as folder, Site(folder, CARDSITE_PROXIES=1) as site:
        site.set_up()
        server = site.start("web")
        settle(server)
        with closing(Visitor(site)) as visitor:
            measure_hints(visitor, games[: 2 * len(deals)])
            measure_hint_lines(visitor, deals)
            measure_reviews(visitor, games)
            measure_limits(visitor)
        measure_flood(site, games, options.seconds / 3, "with no flood", 0)
        title = f"while {FLOODERS} connections send the hardest requests from"
        measure_flood(site, games, options.seconds, f"{title} one address", FLOODERS, True)
        measure_flood(site, games, options.seconds, f"{title} ever new addresses", FLOODERS)
        largest = max(process.memory_info().rss for process in server.children(True))
        print(f"The largest web process afterwards: {largest / 2**20:.0f} MB (target 300)")


if __name__ == "__main__":
    main(sys.argv[1:])
