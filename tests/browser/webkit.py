"""Real WebKit, through selenium and WebKitGTK's own driver.

The system's is found on PATH. `OLD_WEBKIT` names a conda prefix that holds an older one.
"""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest
from selenium import webdriver

from tests.browser.firefox import Firefox

VERSIONS = ("system", "old")


class WebKit(Firefox):
    def run(self, script, *arguments):
        """The body of an async function, which has `args`."""
        wrapped = f"return (async (...args) => {{ {script} }})(...arguments)"
        return self.driver.execute_script(wrapped, *arguments)


@contextmanager
def display():
    with subprocess.Popen(
        ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x1000x24", "-nolisten", "tcp"],
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        text=True,
    ) as server:
        try:
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()


@contextmanager
def open_webkit(version="system"):
    folder = Path(os.environ.get("OLD_WEBKIT", "missing"), "bin") if version == "old" else None
    driver_path = shutil.which("WebKitWebDriver", path=folder)
    if not (driver_path and shutil.which("Xvfb")):
        pytest.skip(
            f"the {version} WebKit needs Xvfb, and WebKitWebDriver on PATH or in OLD_WEBKIT"
        )
    prefix = Path(driver_path).parents[1]
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(prefix.glob("lib*/**/webkit2gtk-4.*/MiniBrowser")))
    options.add_argument("--automation")
    with display() as screen:
        # There is no graphics card, session bus or screen reader to wait for.
        environment = os.environ | {
            "DISPLAY": screen,
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
            "NO_AT_BRIDGE": "1",
        }
        service = webdriver.WebKitGTKService(driver_path, env=environment)
        with webdriver.WebKitGTK(options, service) as driver:
            driver.set_window_size(1000, 800)
            yield WebKit(driver)
