"""What a site must have to itself: its data folder and its port."""

import errno
import fcntl
import os
import socket
from collections.abc import Iterator
from contextlib import contextmanager

from django.conf import settings


class CannotStartError(Exception):
    """Why the site cannot start, in words for the operator."""


def local_address() -> tuple[str, int]:
    """Where this machine reaches the site, also when it listens on every address."""
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(settings.CARDSITE_HOST, settings.CARDSITE_HOST)
    return host, settings.CARDSITE_PORT


def site_url() -> str:
    host, port = local_address()
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


@contextmanager
def claim_data_folder() -> Iterator[None]:
    """The system drops the lock however the process ends, so none is ever stale."""
    with (settings.CARDSITE_DATA / "running.lock").open("a+") as lock:
        lock.seek(0)
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise CannotStartError(
                f"Cardsite is already running on {settings.CARDSITE_DATA} ({lock.read()}). "
                "Stop that one first, or set CARDSITE_DATA to another folder."
            ) from None
        lock.truncate()
        lock.write(f"process {os.getpid()}, at {site_url()}")
        lock.flush()
        yield


def check_port() -> None:
    """granian would share a port with another granian in silence, so we try it ourselves."""
    host, port = settings.CARDSITE_HOST, settings.CARDSITE_PORT
    with socket.socket(socket.AF_INET6 if ":" in host else socket.AF_INET) as probe:
        probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        try:
            probe.bind((host, port))
        except OSError as error:
            if error.errno == errno.EADDRINUSE:
                raise CannotStartError(
                    f"Port {port} is taken by another program. Stop it, or set PORT to a free port."
                ) from None
            raise CannotStartError(
                f"Cannot listen on {host}, port {port}: {error.strerror}. "
                "Check CARDSITE_HOST and PORT."
            ) from None
