from cardsite.celery import app
from pyramid.jobs import batches, control


@app.task
def run_batch(batch_id: int) -> None:
    batches.run_batch(batch_id)


@app.task(runs_in_beat=True)  # It only writes rows, so it needs no broker.
def start_job(kind: str, level: str = "") -> None:
    """What each of Pyramid's schedules calls."""
    control.start_job(kind, level)
