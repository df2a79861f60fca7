"""The site's own entries, held in memory, so that no public page needs the database for them.

A thread in each web process reads them afresh. While it cannot, the last reading stands.
"""

import logging
import os
import threading
import time

from django.conf import settings
from django.db import close_old_connections, connection

from cardsite.content.models import Entry

PAUSE_SECONDS = 2
FIRST_READING_SECONDS = 1

logger = logging.getLogger(__name__)
_entries: list[Entry] = []


def in_section(section: str) -> list[Entry]:
    return [entry for entry in _entries if entry.section == section]


def refresh() -> None:
    global _entries
    _entries = list(Entry.objects.filter(game="", published=True).prefetch_related("translations"))


def watch() -> None:
    """Call once in a web process. A server that forks it gets a thread in each child."""
    if settings.CARDSITE_WATCH_ENTRIES:
        _start().wait(FIRST_READING_SECONDS)
        os.register_at_fork(after_in_child=_start)


def _start() -> threading.Event:
    has_tried = threading.Event()
    threading.Thread(target=_keep_reading, args=[has_tried], daemon=True).start()
    return has_tried


def _keep_reading(has_tried: threading.Event) -> None:
    while True:
        try:
            close_old_connections()
            refresh()
        except Exception as error:  # Nothing would start this thread again.
            logger.debug("The site's own entries stay as they were: %s", error)
            connection.close()
        has_tried.set()
        time.sleep(PAUSE_SECONDS)
