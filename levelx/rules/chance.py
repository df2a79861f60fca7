"""Seeded chance that no Python version can change, so that a saved round always replays.

The numbers are SHAKE-256's output. It is one-way: the cards that a player has seen say nothing
of the seed, and one stream says nothing of another.
"""

import struct
from collections.abc import Iterable, Sequence
from hashlib import shake_256
from typing import TypeVar

T = TypeVar("T")


def numbers(count: int, *names: int | str) -> tuple[int, ...]:
    """The first 64-bit numbers of the stream that has these names."""
    stream = shake_256(":".join(map(str, names)).encode())
    return struct.unpack(f">{count}Q", stream.digest(8 * count))


def number(*names: int | str) -> int:
    return numbers(1, *names)[0]


def shuffled(items: Iterable[T], *names: int | str) -> tuple[T, ...]:
    """Give each item the stream's next number, and sort by those."""
    unshuffled = tuple(items)
    keys = numbers(len(unshuffled), *names)
    return tuple([unshuffled[place] for place in sorted(range(len(keys)), key=keys.__getitem__)])


def pick(items: Sequence[T], luck: int) -> T:
    """Break a tie with a number from a stream."""
    return items[luck % len(items)]
