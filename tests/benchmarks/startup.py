"""How soon a first start is playable and full, and how long later starts take."""

import statistics
import tempfile
import time

from tests.site.running import Site, today_is_playable, wait_until

LATER_STARTS = 5


def seconds_to_play(site):
    began = time.monotonic()
    site.start()
    wait_until(lambda: today_is_playable(site), "today's deals")
    return time.monotonic() - began


def main(argv: list[str]) -> None:
    # Nothing is compiled yet, as after an install.
    with tempfile.TemporaryDirectory() as folder, Site(folder, NUMBA_CACHE_DIR=None) as site:
        print(f"First start, until today is playable: {seconds_to_play(site):.1f} s (target 30)")
        began = time.monotonic()
        site.wait_for_output("All 1,600 deals are ready.")
        print(f"From then until all 1,600 deals: {time.monotonic() - began:.1f} s (target 60)")

        later = []
        for _ in range(LATER_STARTS):
            site.stop()
            later.append(seconds_to_play(site))
        print(
            f"Later starts, until today is playable: median {statistics.median(later):.1f} s, "
            f"slowest of {LATER_STARTS} {max(later):.1f} s (target 5)"
        )


if __name__ == "__main__":
    main([])
