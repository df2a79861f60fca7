import time
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from typing import Generic, NamedTuple, TypeVar

from pyramid.models import Batch, Job
from pyramid.rules.levels import Level

# Short, so that other jobs get their turn on a lone worker and a crash loses little.
BATCH_SECONDS = 0.5

Found = TypeVar("Found")
Row = TypeVar("Row")


class Progress(NamedTuple):
    done: int
    more: bool
    after: int = 0


class Work(ABC, Generic[Found]):
    """A job's work, in batches. Each searches first, and then stores what it found."""

    lanes = 8  # how many workers can share one job
    may_add_deals = False

    def __init__(self, job: Job) -> None:
        self.job = job
        self.levels = [Level(job.level)] if job.level else list(Level)

    @abstractmethod
    def begin(self) -> None:
        """Set the job's `total` and `done`, for a first try or a later one."""

    @abstractmethod
    def search(self, batch: Batch) -> Found:
        """The slow part. It holds no lock, and may run more than once for a batch."""

    @abstractmethod
    def store(self, found: Found) -> Progress:
        """The quick part. It is committed once for a batch, and never after a cancel."""

    @abstractmethod
    def finish(self) -> str:
        """The result in words, once every lane has ended."""


def for_one_batch(rows: Iterable[Row]) -> Iterator[Row]:
    """The first row, and as many more as the caller gets through in a batch's time."""
    deadline = time.monotonic() + BATCH_SECONDS
    for row in rows:
        yield row
        if time.monotonic() >= deadline:
            return
