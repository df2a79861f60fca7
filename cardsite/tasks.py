from cardsite.celery import app
from cardsite.jobs.pulse import Pulse

app.steps["consumer"].add(Pulse)
