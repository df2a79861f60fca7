"""Celery's two processes."""

import os
import socket
import warnings

from celery.exceptions import SecurityWarning

from cardsite.celery import app
from cardsite.launcher import lifeline
from cardsite.launcher.preparation import before_jobs
from cardsite.launcher.progress import FillReport
from cardsite.launcher.warming import warm_solver


def work() -> None:
    before_jobs("worker")
    if lifeline.is_supervised():
        FillReport().follow()
    # Before the first job, so that no batch looks stalled while the solver compiles.
    warm_solver()
    # Celery warns root of pickled messages, and this worker accepts JSON alone.
    warnings.simplefilter("ignore", SecurityWarning)
    name = f"{os.getpid()}@{socket.gethostname()}"
    alone = ["--without-gossip", "--without-mingle", "--without-heartbeat"]
    app.start(["--quiet", "worker", "--hostname", name, *alone])


def beat() -> None:
    before_jobs("scheduler")
    app.start(["--quiet", "beat"])
