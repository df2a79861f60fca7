"""Gets Playwright's Chromium where there is no browser yet. `./run test` runs this first."""

import shutil
import subprocess
import sys
from pathlib import Path

from tests.browser.chromium import NAMES


def main():
    if any(map(shutil.which, NAMES)):
        return
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        if Path(playwright.chromium.executable_path).exists():
            return
    print("No Chromium is installed, so Playwright fetches one for the browser tests.", flush=True)
    if subprocess.call([sys.executable, "-m", "playwright", "install", "chromium"]):
        print("That failed, and the browser tests will be skipped.")
        print("To run them, install your system's package: `apt install chromium` on Debian.")


if __name__ == "__main__":
    main()
