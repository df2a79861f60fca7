import fcntl
import os
from pathlib import Path

import django
from django.apps import apps

from cardsite.games import games


def solver_cache() -> Path:
    return Path(os.environ["NUMBA_CACHE_DIR"])


def warm_solver() -> None:
    """Readies the solver in this process. The first to come compiles, and the rest load that."""
    if not apps.ready:
        django.setup()
    solver_cache().mkdir(parents=True, exist_ok=True)
    with (solver_cache() / "compiling.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        for game in games():
            game.warm()
