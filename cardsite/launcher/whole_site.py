"""The whole site from one command: web, worker and beat under one supervisor."""

import signal
import socket
import time
from contextlib import suppress

from cardsite.launcher import claims
from cardsite.launcher.preparation import set_up
from cardsite.launcher.progress import FillReport
from cardsite.launcher.supervisor import Supervisor
from cardsite.launcher.warming import solver_cache

TICK_SECONDS = 0.1


def start() -> None:
    signal.signal(signal.SIGINT, signal.default_int_handler)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with claims.claim_data_folder(), suppress(KeyboardInterrupt), Supervisor() as supervisor:
        claims.check_port()
        if not solver_cache().exists():
            print("Compiling the solver…", flush=True)
            supervisor.start("compile", restart=False)
        set_up()
        supervisor.start("web")
        supervisor.start("worker")
        while not listening():
            supervisor.tend()
            time.sleep(TICK_SECONDS)
        supervisor.start("beat")
        print(f"Cardsite is at {claims.site_url()} (Ctrl-C stops it)", flush=True)
        report = FillReport()
        while True:
            supervisor.tend()
            report.update()
            time.sleep(TICK_SECONDS)


def listening() -> bool:
    try:
        socket.create_connection(claims.local_address(), timeout=1).close()
    except OSError:
        return False
    return True
