"""Ends a child when its launcher ends, even by `kill -9`.

The launcher holds the writing end of a pipe and never writes. The system closes it when the
launcher dies, and that wakes every child that is reading the other end.
"""

import os
import signal
import threading

VARIABLE = "CARDSITE_LIFELINE"


def hold() -> None:
    """Does nothing in a process that no launcher started."""
    if VARIABLE in os.environ:
        threading.Thread(target=_follow, args=[int(os.environ[VARIABLE])], daemon=True).start()


def _follow(pipe: int) -> None:
    os.read(pipe, 1)
    # The launcher gave this child a process group of its own.
    os.killpg(0, signal.SIGKILL)
