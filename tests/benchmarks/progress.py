"""Ten years of play in one browser: its size, the progress page, an import and a first sync."""

import argparse
import os
import shutil
import statistics
import sys
import tempfile
import time
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.browser import chromium
from tests.browser.checks import PHONE
from tests.cardsite.progress.records import progress_file, years_of_play
from tests.site.running import Site

VISITS = 15
PATIENCE_MS = 600_000
# From the start of the navigation until the frame with the figures has been drawn.
TIME_TO_SHOW = """
new PerformanceObserver((marks) => {
    if (!marks.getEntriesByName("progress shown").length) return;
    requestAnimationFrame(() => setTimeout(() => console.log(`shown ${performance.now()}`)));
}).observe({ type: "mark" });
"""
# As a game does with each move. The page that hears of it is not open.
CHANGE_A_GAME = """(id) => new Promise((done) => {
    indexedDB.open("cardsite").onsuccess = ({ target }) => {
        const change = target.result.transaction("uncounted", "readwrite");
        change.objectStore("uncounted").put(true, id);
        change.oncomplete = () => done();
    };
})"""


@contextmanager
def device(playwright, site):
    """With a profile on disk: a private window's storage is in memory, and would flatter."""
    with tempfile.TemporaryDirectory() as profile:
        context = playwright.chromium.launch_persistent_context(
            profile,
            executable_path=next(filter(None, map(shutil.which, chromium.NAMES)), None),
            chromium_sandbox=os.geteuid() != 0,
            base_url=site.url,
            viewport=PHONE,
        )
        context.set_default_timeout(PATIENCE_MS)
        context.add_init_script(TIME_TO_SHOW)
        yield context.pages[0]
        context.close()


@contextmanager
def timed(what):
    began = time.monotonic()
    yield
    print(f"{what}: {time.monotonic() - began:.1f} s")


def time_visits(page, what, changed_id=None):
    times, work = [], []
    tools = page.context.new_cdp_session(page)
    for _ in range(VISITS):
        page.goto("/privacy/")
        if changed_id:
            page.evaluate(CHANGE_A_GAME, changed_id)
        tools.send("Performance.enable", {"timeDomain": "threadTicks"})
        with page.expect_console_message(lambda line: line.text.startswith("shown")) as shown:
            page.goto("/progress/")
        times.append(float(shown.value.text.split()[1]))
        metrics = tools.send("Performance.getMetrics")["metrics"]
        work += [each["value"] * 1000 for each in metrics if each["name"] == "TaskDuration"]
        tools.send("Performance.disable")
    print(
        f"/progress/ {what}: median {statistics.median(times):.0f} ms (target 200), "
        f"slowest {max(times):.0f} ms, main thread's CPU {statistics.median(work):.0f} ms"
    )


def enter(page, url):
    page.goto(url)
    page.get_by_label("Name").fill("ada")
    page.get_by_label("Password").fill("thirteen pairs of cards")
    page.keyboard.press("Enter")


def main(argv: list[str]) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--days", type=int, default=3653)
    records = years_of_play(parser.parse_args(argv).days, str(datetime.now(UTC).date()))
    with tempfile.TemporaryDirectory() as folder, Site(folder) as site, sync_playwright() as driver:
        file = Path(folder, "progress.json")
        file.write_text(progress_file(records))
        print(f"{len(records):,} games, {file.stat().st_size / 2**20:.1f} MB as a file")
        site.set_up()
        site.start("web")
        with device(driver, site) as page:
            time_visits(page, "with no games")
            page.locator("#move").wait_for()
            with timed("Import, until the figures show"):
                page.set_input_files("#file", file)
                page.locator("#results").wait_for()
            time_visits(page, "with them all")
            time_visits(page, "just after a game", records[0]["id"])
            used = page.evaluate("navigator.storage.estimate()")
            print(f"Storage: {used['usage'] / 2**20:.1f} MB of {used['quota'] / 2**20:,.0f} MB")
            enter(page, "/account/sign-up/")
            with timed("First sync to an account"):
                page.click("#add")
                page.locator("[data-state=done]").wait_for()
        with device(driver, site) as page, timed("Signing in on a new device, until in step"):
            enter(page, "/account/sign-in/")
            page.locator("[data-state=done]").wait_for()
        [[held]] = site.query("SELECT COUNT(*) FROM accounts_savedgame")
        print(f"The account holds {held:,} of them")


if __name__ == "__main__":
    main(sys.argv[1:])
