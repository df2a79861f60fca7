"""The file that a management command is given."""

import sys
from pathlib import Path

from django.core.management.base import CommandError

LARGEST_FILE = 20_000_000


def read_input(name: str) -> bytes:
    """A file's bytes, or standard input's for `-`."""
    try:
        with sys.stdin.buffer if name == "-" else Path(name).open("rb") as file:
            data = file.read(LARGEST_FILE + 1)
    except OSError as error:
        raise CommandError(f"Cannot read {name}: {error.strerror}.") from None
    if len(data) > LARGEST_FILE:
        raise CommandError(f"The file is over {LARGEST_FILE // 10**6} MB. Split it.")
    return data
