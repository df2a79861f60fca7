"""Beat's scheduler: the schedules in the database, and a sign of life."""

import logging
from typing import Any

from django.db import Error, connection
from django_celery_beat.schedulers import DatabaseScheduler, ModelEntry

from cardsite.jobs.signs import give_sign_of_life

logger = logging.getLogger(__name__)


class Scheduler(DatabaseScheduler):  # type: ignore[misc]
    """It starts a due job itself, which only writes rows, so a broker that is down loses none."""

    producer = None  # Celery's own would wait for the broker

    def tick(self, *args: Any, **kwargs: Any) -> Any:
        try:
            give_sign_of_life("beat")
            return super().tick(*args, **kwargs)
        except Error as error:
            logger.warning("Beat cannot use the database: %s", error)
            connection.close()
            return self.max_interval

    def apply_entry(self, entry: ModelEntry, producer: None = None) -> None:
        try:
            self.app.tasks[entry.task](*entry.args)
        except Exception:
            logger.exception("The schedule %r could not start its job", entry.name)
        self.sync()
