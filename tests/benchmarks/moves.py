"""What a Pyramid move costs a real server, beside a bare Django view, and a sustained load."""

import argparse
import asyncio
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from urllib.parse import urlencode

import psutil

from pyramid.rules.codes import parse_code
from pyramid.rules.moves import write_moves
from tests.pyramid.examples import casual_game
from tests.site.running import ROOT, Site, wait_until

RATE = 500
PLAYERS = 200
CONNECTIONS = 32


def real_games(site, rng):
    """Endless moves of players who each play casual games, on the deals of every open day."""
    build = site.shell("from cardsite.web.build import build_id; print(build_id())").strip()
    site.manage("schedule", "--through", time.strftime("%Y-%m-%d", time.gmtime()))
    days = site.query(
        "SELECT code, date FROM pyramid_day JOIN pyramid_deal ON pyramid_deal.id = deal_id"
    )

    def player():
        while True:
            code, day = rng.choice(days)
            moves = casual_game(parse_code(code), rng)
            for count in range(len(moves) + 1):
                query = urlencode({"day": day, "moves": write_moves(moves[:count])})
                yield f"/pyramid/board/{build}/{code}/?{query}"

    players = [player() for _ in range(PLAYERS)]
    while True:
        yield next(rng.choice(players))


async def send(port, paths, rate):
    """Open-loop: a reply's time counts from when its request was due, queueing included."""
    due = asyncio.Queue()
    replies = []

    async def connection():
        reader, writer = await asyncio.open_connection("127.0.0.1", port)
        while request := await due.get():
            path, moment = request
            head = f"GET {path} HTTP/1.1\r\nHost: 127.0.0.1\r\nAccept-Encoding: gzip\r\n"
            writer.write(f"{head}HX-Request: true\r\n\r\n".encode())
            headers = (await reader.readuntil(b"\r\n\r\n")).lower()
            length = int(headers.partition(b"content-length: ")[2].partition(b"\r")[0])
            await reader.readexactly(length)
            replies.append((int(headers[9:12]), time.monotonic() - moment, len(headers) + length))
        writer.close()

    async with asyncio.timeout(len(paths) / rate + 60), asyncio.TaskGroup() as group:
        for _ in range(CONNECTIONS):
            group.create_task(connection())
        start = time.monotonic()
        for number, path in enumerate(paths):
            moment = start + number / rate
            await asyncio.sleep(moment - time.monotonic())
            due.put_nowait((path, moment))
        for _ in range(CONNECTIONS):
            due.put_nowait(None)
    return replies


def usage(server):
    """CPU seconds and megabytes, over all the server's processes."""
    family = [server, *server.children(True)]
    cpu = sum(sum(process.cpu_times()[:2]) for process in family)
    return cpu, sum(process.memory_info().rss for process in family) / 2**20


def measure(server, port, paths):
    """The replies, and the server's milliseconds of CPU for each."""
    before, _ = usage(server)
    replies = asyncio.run(send(port, paths, RATE))
    return replies, (usage(server)[0] - before) * 1000 / len(paths)


@contextmanager
def bare_django(folder):
    """One view that returns a word, with no middleware, on the same server."""
    site = Site(folder)
    command = [sys.executable, "-m", "granian", "--interface=wsgi", f"--port={site.port}"]
    command += ["--blocking-threads=1", "tests.benchmarks.bare_django:application"]
    server = psutil.Popen(command, cwd=ROOT, stdout=subprocess.DEVNULL)
    try:
        wait_until(site.answers, "the bare view")
        yield server, site.port
    finally:
        server.terminate()
        server.wait()


def settle(server):
    """A web process whose solver is not compiled yet sees to that in the background."""

    def is_idle():
        before, _ = usage(server)
        time.sleep(1)
        return usage(server)[0] - before < 0.05

    wait_until(is_idle, "the server to be idle")


def time_archive(site):
    """Milliseconds for each visit, on a new connection."""
    times = []
    for _ in range(100):
        began = time.monotonic()
        assert site.get("/pyramid/archive/", {"Accept-Encoding": "gzip"}).status == 200
        times.append(time.monotonic() - began)
    return statistics.median(times) * 1000


def hold_load(site, command, fifths, bare):
    """From the server's first answer on. The bare view takes turns, under the same noise."""
    server = site.start(command)
    replies, cpu, bare_cpu, memory = [], [], [], []
    for paths in fifths:
        more, cost = measure(server, site.port, paths)
        replies += more
        cpu.append(cost)
        memory.append(f"{usage(server)[1]:.0f}")
        bare_cpu.append(measure(*bare, ["/"] * min(len(paths), 5 * RATE))[1])
    archive = time_archive(site)
    site.stop()

    statuses, seconds, sizes = zip(*replies, strict=True)
    percentiles = statistics.quantiles(seconds, n=100)
    first_seconds = statistics.quantiles(seconds[: 3 * RATE], n=100)[98]
    move, view = statistics.mean(cpu), statistics.mean(bare_cpu)
    print(f"\nThrough `{command}`")
    print(f"Server CPU a move: {move:.2f} ms (target 2)")
    print(f"  in each fifth, from cold caches on: {', '.join(f'{cost:.2f}' for cost in cpu)}")
    print(f"Server CPU for a bare Django view: {view:.2f} ms")
    print(f"A move in bare views: {move / view:.1f}", "(target 3.5)" if command == "web" else "")
    print(f"Errors: {sum(status != 200 for status in statuses)} (target 0)")
    print(f"Median reply: {percentiles[49] * 1000:.1f} ms")
    print(f"99th percentile: {percentiles[98] * 1000:.1f} ms (target 100)")
    print(f"  in the first 3 s after a start: {first_seconds * 1000:.1f} ms")
    print(f"Memory after each fifth: {', '.join(memory)} MB (target flat)")
    print(
        f"Reply with headers: mean {statistics.mean(sizes):.0f} B, most {max(sizes)} (target 3,000)"
    )
    print(f"The archive's page, median: {archive:.1f} ms (target 8)")


def main(argv):
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=float, default=5, help="how long to load each server")
    count = int(parser.parse_args(argv).minutes * 60 * RATE) // 5

    with tempfile.TemporaryDirectory() as folder, Site(folder) as site:
        site.set_up()
        site.manage("fill_pools")
        games = real_games(site, random.Random(1))
        fifths = [[next(games) for _ in range(count)] for _ in range(5)]
        different = len({path for paths in fifths for path in paths})
        print(f"{5 * count:,} moves at {RATE} a second, {os.cpu_count()} cores, {different:,} URLs")
        with bare_django(folder) as bare:
            for command in ("web", "front"):
                hold_load(site, command, fifths, bare)


if __name__ == "__main__":
    main(sys.argv[1:])
