"""Beat's scheduler: the schedules in the database, and a sign of life."""

import logging
from typing import Any

from django.db import Error, connection
from django_celery_beat.schedulers import DatabaseScheduler

from cardsite.jobs.schedules import start_due
from cardsite.jobs.signs import give_sign_of_life

logger = logging.getLogger(__name__)


class Scheduler(DatabaseScheduler):  # type: ignore[misc]
    """It asks the rows at every tick, and remembers nothing.

    The stock one loads only what is near its hour, and reloads only for a change dated after the
    last. So it never catches up on a missed night, and a clock that ran ahead stops it.
    """

    producer = None  # Celery's own would wait for the broker

    def setup_schedule(self) -> None:
        self.app.loader.import_default_modules()

    def tick(self, *args: Any, **kwargs: Any) -> Any:
        try:
            give_sign_of_life("beat")
            start_due()
        except Error as error:
            logger.warning("Beat cannot use the database: %s", error)
            connection.close()
        return self.max_interval
