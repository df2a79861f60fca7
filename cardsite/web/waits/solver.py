"""A new web process answers moves at once, even if its solver must first be compiled."""

import threading
from collections.abc import Callable

from cardsite.web.waits.shares import WARMING, BusyError

# Under the ten seconds that a page waits for a reply.
LOADING_SECONDS = 8

_is_loaded = threading.Event()
_is_loaded.set()  # Where nobody loads it ahead, its first search does.


def load_in_background(load: Callable[[], None]) -> None:
    def run() -> None:
        try:
            load()
        finally:
            _is_loaded.set()

    _is_loaded.clear()
    threading.Thread(target=run, name="warming", daemon=True).start()


def wait_for_solver() -> None:
    """Raises `BusyError` if that takes too long, as it can while the solver first compiles."""
    if not _is_loaded.is_set():
        with WARMING:
            if not _is_loaded.wait(LOADING_SECONDS):
                raise BusyError(WARMING.name)
