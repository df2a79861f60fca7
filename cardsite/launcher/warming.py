import fcntl
import os
from pathlib import Path

from pyramid import solving


def solver_cache() -> Path:
    return Path(os.environ["NUMBA_CACHE_DIR"])


def warm_solver() -> None:
    """Readies the solver in this process. The first to come compiles, and the rest load that."""
    solver_cache().mkdir(parents=True, exist_ok=True)
    with (solver_cache() / "compiling.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        solving.warm()
