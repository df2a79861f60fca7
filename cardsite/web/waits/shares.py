"""Shares of a web process's threads, so that what waits never takes those that moves need."""

import threading
import time

from django.conf import settings

# The most that a thread beyond a share is borrowed for without anybody finishing.
MOMENT = 0.1
LONGEST_WAIT = 20


class BusyError(Exception):
    """A share is used up, or its work missed a deadline. It names what was waited for."""


class MailError(BusyError):
    """The mail server is silent, or refuses."""


class Share:
    """`size` threads work at once, and `queue` more wait while one finishes every `patience` s.

    A burst may outgrow the queue while the work goes briskly. Once it stalls, the excess is
    refused at once.
    """

    def __init__(self, name: str, size: int, queue: int, patience: float) -> None:
        self.name, self.size, self.queue, self.patience = name, size, queue, patience
        self._lock = threading.Lock()
        self._working = 0
        self._waiting: list[threading.Condition] = []
        self._moved_at = 0.0

    @property
    def threads(self) -> int:
        return self.size + self.queue

    def take(self) -> None:
        """First come, first served. Raises `BusyError`."""
        with self._lock:
            if self._waiting or self._working == self.size:
                self._wait()
            elif not self._working:
                self._moved_at = time.monotonic()
            self._working += 1

    def give_back(self, *, went_well: bool = True) -> None:
        with self._lock:
            self._working -= 1
            if went_well:
                self._moved_at = time.monotonic()
            self._wake_first()

    def __enter__(self) -> None:
        self.take()

    def __exit__(self, error: object, *details: object) -> None:
        self.give_back(went_well=error is None)

    def _wake_first(self) -> None:
        """Waking everybody would make a long queue slower, and so longer still."""
        if self._waiting:
            self._waiting[0].notify()

    def _wait(self) -> None:
        me, came_at = threading.Condition(self._lock), time.monotonic()
        self._waiting.append(me)
        try:
            while (place := self._waiting.index(me)) or self._working == self.size:
                if place < self.queue:
                    until = max(came_at, self._moved_at) + self.patience
                else:
                    until = self._moved_at + MOMENT
                left = min(until, came_at + LONGEST_WAIT) - time.monotonic()
                if left <= 0:
                    raise BusyError(self.name)
                me.wait(left)
        finally:
            self._waiting.remove(me)
            self._wake_first()


# Apart, so that writers who wait for a lock leave the pages that only read alone.
READING = Share("the database", settings.CARDSITE_WEB_THREADS, queue=16, patience=1.5)
WRITING = Share("the database", settings.CARDSITE_WEB_THREADS, queue=16, patience=1.5)
# Reports of results all write to the same few rows, so side by side they only wait for each other.
COUNTING = Share("the counters", size=1, queue=32, patience=1.5)
# A hash takes a whole core, and a site has a web process for each core.
HASHING = Share("a password check", size=1, queue=32, patience=LONGEST_WAIT)
MAILING = Share("the mail server", size=2, queue=2, patience=2)
WARMING = Share("the solver to load", size=8, queue=0, patience=0)
UPLOADING = Share("a request's body", size=32, queue=0, patience=0)


def threads_needed() -> int:
    """With every share used up, `CARDSITE_WEB_THREADS` are still free."""
    shares = (READING, WRITING, COUNTING, HASHING, MAILING, WARMING, UPLOADING)
    free: int = settings.CARDSITE_WEB_THREADS
    return free + sum(share.threads for share in shares)
