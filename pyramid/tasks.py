from cardsite.celery import app
from pyramid.jobs import batches, control


@app.task
def run_batch(batch_id: int) -> None:
    batches.run_batch(batch_id)


@app.task
def start_job(kind: str, level: str = "") -> None:
    """What every schedule calls."""
    control.start_job(kind, level)
