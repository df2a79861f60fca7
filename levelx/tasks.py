from cardsite.celery import app
from levelx.online.sweeping import sweep


@app.task
def sweep_tables() -> None:
    sweep()
