"""Both games on a slow phone: bytes, time to play, layout shift, taps and dragging."""

import statistics
import sys
import tempfile
import time

from playwright.sync_api import sync_playwright

from tests.benchmarks.moves import settle
from tests.browser import chromium
from tests.browser.checks import PHONE, layout_shift
from tests.site.running import Site

RUNS = 15
DRAGS = 5
# Lighthouse's "slow 4G".
SLOW_4G = {"latency": 150, "downloadThroughput": 1_600_000 / 8, "uploadThroughput": 750_000 / 8}

WATCH = """
    (function look() {
        const card = document.querySelector("[data-status] [data-card]");
        if (card?.checkVisibility({visibilityProperty: true})) window.playable = performance.now();
        else requestAnimationFrame(look);
    })();
"""

# From the click to the end of the first frame that shows its result.
TAP = """async () => {
    const board = document.querySelector("#board");
    const before = board.dataset.moves;
    const start = performance.now();
    document.querySelector("#draw").click();
    do await new Promise(requestAnimationFrame); while (board.dataset.moves === before);
    await new Promise(done => setTimeout(done));
    return performance.now() - start;
}"""

COUNT_FRAMES = """() => {
    window.gaps = [];
    let last;
    requestAnimationFrame(function frame(now) {
        if (last) gaps.push(now - last);
        last = now;
        requestAnimationFrame(frame);
    });
}"""


class Phone:
    """A first visit: nothing cached, four times less CPU, and a slow network."""

    def __init__(self, browser, site, network=SLOW_4G):
        self.context = browser.new_context(
            base_url=site.url, viewport=PHONE, has_touch=True, is_mobile=True, timezone_id="UTC"
        )
        self.page = self.context.new_page()
        self.page.add_init_script(WATCH)
        self.sizes = []
        self.devtools = self.context.new_cdp_session(self.page)
        self.devtools.on(
            "Network.loadingFinished", lambda done: self.sizes.append(done["encodedDataLength"])
        )
        self.devtools.send("Network.enable")
        self.devtools.send("Network.emulateNetworkConditions", {"offline": False, **network})
        self.devtools.send("Emulation.setCPUThrottlingRate", {"rate": 4})

    def visit(self, path):
        self.page.goto(path, wait_until="commit")
        self.page.wait_for_timeout(4000)
        self.page.wait_for_function("() => window.playable")
        return self.page.evaluate("playable"), layout_shift(self.page), sum(self.sizes)

    def drag(self, selector):
        """The gaps between frames while a finger carries a card for two seconds."""
        box = self.page.locator(selector).last.bounding_box()
        x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        self._touch("touchStart", x, y)
        self._touch("touchMove", x, y - 20)
        self.page.wait_for_selector("[data-dragged]")
        self.page.evaluate(COUNT_FRAMES)
        for step in range(120):
            self._touch("touchMove", x + step % 40, y - 20 - step)
        return self.page.evaluate("gaps")

    def _touch(self, kind, x, y):
        touch = {"type": kind, "touchPoints": [{"x": x, "y": y}]}
        self.devtools.send("Input.dispatchTouchEvent", touch)


def report_game(browser, site, name, path, card):
    visits, gaps = [], []
    for run in range(RUNS):
        phone = Phone(browser, site)
        visits.append(phone.visit(path))
        requests = len(phone.sizes)
        if run < DRAGS:
            gaps += phone.drag(card)
        phone.context.close()
    playable, shift, size = zip(*visits, strict=True)
    print(f"{name}, first visit: {max(size) / 1000:.1f} KB in {requests} requests (target 70)")
    print(
        f"  playable after {statistics.median(playable) / 1000:.2f} s, median (target 1.5); "
        f"from {min(playable) / 1000:.2f} to {max(playable) / 1000:.2f}"
    )
    print(f"  layout shift {max(shift):.4f} (target 0)")
    print(f"  dragging: {1000 / statistics.mean(gaps):.0f} frames a second (target 60)")


def main(argv):
    today = time.strftime("%Y-%m-%d", time.gmtime())
    pyramid = f"/pyramid/easy/{today}/"
    with tempfile.TemporaryDirectory() as folder, Site(folder) as site, sync_playwright() as driver:
        site.set_up()
        site.manage("fill_pools")
        settle(site.start("web"))
        browser = chromium.launch(driver)
        report_game(browser, site, "Pyramid", pyramid, "[data-free]")
        report_game(browser, site, "Level X", f"/levelx/daily/{today}/", ".hand [data-card]")

        phone = Phone(browser, site, SLOW_4G | {"latency": 300})
        phone.visit(pyramid)
        taps = []
        for _ in range(20):
            taps.append(phone.page.evaluate(TAP))
            phone.page.wait_for_timeout(150)
        print(
            f"A tap shows, with 300 ms of delay: median {statistics.median(taps):.0f} ms, "
            f"slowest {max(taps):.0f} (target 100)"
        )
        browser.close()


if __name__ == "__main__":
    main(sys.argv[1:])
