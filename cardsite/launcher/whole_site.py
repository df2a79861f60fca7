"""The whole site from one command: web, and a worker with beat, under a supervisor.

This process loads the settings and no more of Django, so that it takes little memory.
"""

import os
import signal
import time
from contextlib import suppress
from pathlib import Path

from cardsite.launcher import claims
from cardsite.launcher.supervisor import Supervisor

TICK_SECONDS = 0.1


def start() -> None:
    signal.signal(signal.SIGINT, signal.default_int_handler)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with claims.claim_data_folder(), suppress(KeyboardInterrupt), Supervisor() as supervisor:
        claims.use_data_folder()
        claims.check_port()
        if not Path(os.environ["NUMBA_CACHE_DIR"]).exists():
            print("Compiling the solver…", flush=True)
            supervisor.start("compile", restart=False)
        supervisor.finish("setup")
        os.environ["CARDSITE_FRONT"] = "on"
        supervisor.start("web")
        supervisor.start("worker", "--beat")
        while not claims.is_listening():
            supervisor.tend()
            time.sleep(TICK_SECONDS)
        print(f"Cardsite is at {claims.site_url()} (Ctrl-C stops it)", flush=True)
        while True:
            supervisor.tend()
            time.sleep(TICK_SECONDS)
