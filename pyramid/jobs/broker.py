"""Waking workers. A message holds only a batch's id, so a lost or doubled one does no harm."""

import logging
from collections.abc import Sequence

from kombu.exceptions import KombuError

from cardsite.celery import app
from pyramid.models import Batch

logger = logging.getLogger(__name__)


def send(batch_ids: Sequence[int]) -> None:
    """With the broker down, the batches are marked as unsent, for a worker to pick up later."""
    try:
        for batch_id in batch_ids:
            app.send_task("pyramid.tasks.run_batch", [batch_id], ignore_result=True)
    except (KombuError, OSError) as error:
        logger.warning("The broker cannot be reached, so a job is kept for later: %s", error)
        Batch.objects.filter(pk__in=batch_ids).update(sent_at=None)
