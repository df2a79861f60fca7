"""The web server: granian in WSGI mode, which costs the least CPU a request."""

import gc
import threading
from importlib import import_module

from django.conf import settings
from django.core.handlers.wsgi import WSGIHandler
from granian.constants import HTTPModes, Interfaces
from granian.log import LogLevels
from granian.server import Server

from cardsite.launcher import lifeline
from cardsite.launcher.claims import listen_address
from cardsite.launcher.preparation import before_serving
from cardsite.launcher.warming import warm_solver


def serve() -> None:
    before_serving()
    # Loaded before the processes fork, so that they share the work and the memory.
    load_site()
    Server(
        "cardsite.wsgi:application",
        address=listen_address(),
        port=settings.CARDSITE_PORT,
        interface=Interfaces.WSGI,
        http=HTTPModes.http1,
        websockets=False,
        workers=settings.CARDSITE_WEB_PROCESSES,
        blocking_threads=settings.CARDSITE_WEB_THREADS,
        respawn_failed_workers=True,
        workers_kill_timeout=3,
        log_level=LogLevels(settings.LOG_LEVEL),
        log_dictconfig={"handlers": {}, "loggers": {}},
    ).serve(target_loader=begin_process, wrap_loader=False)


def load_site() -> WSGIHandler:
    from cardsite.wsgi import application

    import_module(settings.ROOT_URLCONF)
    # What is loaded by now lives for good, and the collector need not walk it again.
    gc.freeze()
    return application


def begin_process() -> WSGIHandler:
    """Runs in each web process. Moves are answered while the solver is still loading."""
    lifeline.hold()
    application = load_site()
    threading.Thread(target=warm_solver, daemon=True).start()
    return application
