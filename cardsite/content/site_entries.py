"""The site's own entries, held in memory, so that no public page needs the database for them.

A thread in each web process reads them afresh. While it cannot, the last reading stands.
"""

import logging
import threading
import time
from typing import Any

from django.conf import settings
from django.core.signals import request_started
from django.db import close_old_connections, connection

from cardsite.content.models import Entry

PAUSE_SECONDS = 2
FIRST_READING_SECONDS = 0.5

logger = logging.getLogger(__name__)
_entries: list[Entry] = []
_started = threading.Lock()
_has_tried = threading.Event()


def in_section(section: str) -> list[Entry]:
    # Only a process's first pages wait, and briefly, so that they do not lack their footer.
    if _started.locked() and not _has_tried.wait(FIRST_READING_SECONDS):
        _has_tried.set()
    return [entry for entry in _entries if entry.section == section]


def refresh() -> None:
    global _entries
    _entries = list(Entry.objects.filter(game="", published=True).prefetch_related("translations"))


def watch() -> None:
    """From the first request on. A server may yet fork, and SQLite open across that corrupts."""
    if settings.CARDSITE_WATCH_ENTRIES:
        request_started.connect(_start)


def _start(**kwargs: Any) -> None:
    if _started.acquire(blocking=False):
        threading.Thread(target=_keep_reading, daemon=True).start()


def _keep_reading() -> None:
    while True:
        try:
            close_old_connections()
            refresh()
        except Exception as error:  # Nothing would start this thread again.
            logger.debug("The site's own entries stay as they were: %s", error)
            connection.close()
        _has_tried.set()
        time.sleep(PAUSE_SECONDS)
