"""Starts child processes, restarts those that die, and leaves none behind."""

import os
import signal
import subprocess
import sys
import time
from contextlib import suppress
from dataclasses import dataclass
from typing import Self

from cardsite.launcher import lifeline

STOP_SECONDS = 4
# A child that keeps dying young waits twice as long each time, up to the longest pause.
YOUNG_SECONDS = 30
FIRST_PAUSE = 0.25
LONGEST_PAUSE = 15


@dataclass
class Child:
    command: str
    restart: bool
    process: subprocess.Popen[bytes] | None = None
    starts_at: float = 0
    pause: float = FIRST_PAUSE

    def kill(self) -> None:
        """Its whole group goes, or a web server's processes would outlive it and keep the port."""
        if self.process:
            # macOS refuses to signal a group that holds only dead processes.
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self.process.pid, signal.SIGKILL)
            self.process.wait()
            self.process = None


class Supervisor:
    def __init__(self) -> None:
        self.children: list[Child] = []
        self.lifeline, self.held_end = os.pipe()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        running = [child.process for child in self.children if child.process]
        deadline = time.monotonic() + STOP_SECONDS
        try:
            for process in running:
                process.terminate()
            for process in running:
                with suppress(subprocess.TimeoutExpired):
                    process.wait(deadline - time.monotonic())
        finally:
            for child in self.children:
                child.kill()
            os.close(self.lifeline)
            os.close(self.held_end)

    def start(self, command: str, *, restart: bool = True) -> None:
        """Runs `cardsite COMMAND`."""
        self.children.append(Child(command, restart))
        self._spawn(self.children[-1])

    def tend(self) -> None:
        """To be called several times a second."""
        for child in self.children:
            if child.process and (status := child.process.poll()) is not None:
                child.kill()
                if child.restart:
                    self._plan_restart(child, status)
            if child.restart and not child.process and time.monotonic() >= child.starts_at:
                self._spawn(child)

    def _plan_restart(self, child: Child, status: int) -> None:
        now = time.monotonic()
        young = now - child.starts_at < YOUNG_SECONDS
        child.pause = min(child.pause * 2, LONGEST_PAUSE) if young else FIRST_PAUSE
        child.starts_at = now + child.pause
        cause = f"signal {-status}" if status < 0 else f"exit status {status}"
        print(f"The {child.command} process ended ({cause}). Restarting it.", flush=True)

    def _spawn(self, child: Child) -> None:
        child.starts_at = time.monotonic()
        child.process = subprocess.Popen(
            [sys.executable, "-P", "-u", "-m", "cardsite.launcher", child.command],
            env=os.environ | {lifeline.VARIABLE: str(self.lifeline)},
            stdin=subprocess.DEVNULL,
            pass_fds=[self.lifeline],
            # Ctrl-C then reaches the launcher alone, which stops the children in good order.
            start_new_session=True,
        )
