"""The solver's verdicts and shortest lines on the public deals, beside a peer if one is given.

The peer's command reads a deal a line, and prints for each the fewest moves (0 where nothing
wins) and the milliseconds that it took. Our times include the replay of each line by the rules.
"""

import argparse
import resource
import shlex
import subprocess
import sys
import time
from pathlib import Path

from cardsite.cards import write_cards
from pyramid import solving
from pyramid.rules import positions as rules
from tests.conftest import SHARED_DATA
from tests.solver.deals import HARDEST, public_deals


def timed(search, deals):
    """Each deal's solution, and its milliseconds."""
    solutions, times = [], []
    for deal in deals:
        began = time.perf_counter()
        solutions.append(search(deal))
        times.append((time.perf_counter() - began) * 1000)
    return solutions, times


def verdict(deal):
    return solving.solve(rules.start(deal), solving.JOB_BUDGET)


def megabytes(who=resource.RUSAGE_SELF):
    return resource.getrusage(who).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


def compare(command, deals, lengths, verdict_times, shortest_times):
    text = "".join(write_cards(deal) + "\n" for deal in deals)
    done = subprocess.run(
        shlex.split(command), input=text, stdout=subprocess.PIPE, text=True, check=True
    )
    rows = [line.split() for line in done.stdout.splitlines()]
    agreed = sum(int(moves) == length for (moves, _), length in zip(rows, lengths, strict=False))
    times = [float(ms) for _, ms in rows]
    every = range(len(deals))
    dead = [at for at in every if not lengths[at]]

    def ratio(ours, among=every):
        return sum(times[at] for at in among) / sum(ours[at] for at in among)

    print(
        f"The peer on the first {len(deals)}: {agreed} lengths agree; {sum(times) / 1000:.1f} s, "
        f"slowest {max(times) / 1000:.1f} s, {megabytes(resource.RUSAGE_CHILDREN):,.0f} MB"
    )
    print(
        f"Verdicts: {ratio(verdict_times):,.0f} times as fast (target 1,000), "
        "though the peer also finds the shortest line"
    )
    if dead:
        print(f"On the {len(dead)} that cannot be won: {ratio(verdict_times, dead):,.0f} times")
    print(f"Shortest lines: {ratio(shortest_times):,.0f} times as fast (target 20, aim 100)")


def main(argv):
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--peer", metavar="COMMAND", help="the solver to measure beside ours")
    parser.add_argument("--peer-deals", type=int, default=200, help="how many deals it gets")
    parser.add_argument("--data", type=Path, default=SHARED_DATA, help="the public deals' folder")
    options = parser.parse_args(argv)
    solving.warm()

    _, times = timed(verdict, HARDEST)
    print(
        f"The {len(HARDEST)} hardest of 150,000 random deals: "
        f"{sum(times):.0f} ms in all, slowest {max(times):.0f} ms"
    )
    if not options.data.is_dir():
        print(f"The public deals are not at {options.data}.")
        return
    deals, lengths, _ = zip(*public_deals(options.data), strict=True)

    solutions, verdict_times = timed(verdict, deals)
    right = sum(one.winnable is (n > 0) for one, n in zip(solutions, lengths, strict=True))
    print(f"Verdicts: {right:,} of {len(deals):,} right in {sum(verdict_times):.0f} ms")
    print(f"Slowest public deal: {max(verdict_times):.1f} ms (target 50)")
    print(f"Peak memory so far: {megabytes():.0f} MB (target 300)")

    solutions, shortest_times = timed(solving.shortest, deals)
    right = sum(len(one.moves) == n for one, n in zip(solutions, lengths, strict=True))
    print(
        f"Shortest lines: {right:,} of {len(deals):,} right in {sum(shortest_times):,.0f} ms, "
        f"slowest {max(shortest_times):.0f} ms"
    )
    print(f"Peak memory: {megabytes():.0f} MB (target 500)")

    if options.peer:
        compare(options.peer, deals[: options.peer_deals], lengths, verdict_times, shortest_times)


if __name__ == "__main__":
    main(sys.argv[1:])
