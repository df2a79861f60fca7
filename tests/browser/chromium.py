"""Finding and starting Chromium, for tests and benchmarks alike."""

import os
import shutil

# The headless shell opens a page for a third of the work that the whole browser does.
NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "chrome")


def launch(playwright):
    return playwright.chromium.launch(**options())


def options():
    """The browser on PATH, or else the one that Playwright installed."""
    as_root = hasattr(os, "geteuid") and os.geteuid() == 0
    return {
        "executable_path": next(filter(None, map(shutil.which, NAMES)), None),
        "chromium_sandbox": not as_root,
        "args": ["--disable-gpu", "--disable-quic"],
    }
