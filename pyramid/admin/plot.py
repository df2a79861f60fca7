"""A pool's positions against its casual win rates, laid out for an SVG."""

import math
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

LEFT, RIGHT, TOP, BOTTOM = 60, 300, 14, 150
SMALLEST_DOT, LARGEST_DOT = 2.0, 12.0


class Dot(NamedTuple):
    x: float
    y: float
    radius: float


class Tick(NamedTuple):
    at: float
    value: float


class Plot(NamedTuple):
    dots: list[Dot]
    positions: list[Tick]
    percents: list[Tick]


def plot(grades: Sequence[tuple[int, float]]) -> Plot:
    """Positions are on a log scale. Deals with the same grade share one larger dot."""
    fewest, most = min(grades)[0], max(grades)[0]
    lowest, highest = min(rate for _, rate in grades), max(rate for _, rate in grades)

    def x(positions: int) -> float:
        return _between(LEFT, RIGHT, *(math.log(max(n, 1)) for n in (fewest, most, positions)))

    def y(rate: float) -> float:
        return _between(BOTTOM, TOP, lowest, highest, rate)

    return Plot(
        [
            Dot(x(positions), y(rate), round(min(SMALLEST_DOT * count**0.35, LARGEST_DOT), 1))
            for (positions, rate), count in Counter(grades).items()
        ],
        [Tick(x(n), n) for n in sorted({fewest, round(math.sqrt(fewest * most)), most})],
        [Tick(y(rate), 100 * rate) for rate in sorted({lowest, highest})],
    )


def _between(start: int, end: int, low: float, high: float, value: float) -> float:
    share = (value - low) / (high - low) if high > low else 0.5
    return round(start + share * (end - start), 1)
