"""Where the pips lie on a large card, which is 100 wide and 140 high."""

from typing import NamedTuple


class Pip(NamedTuple):
    x: float  # Of its centre.
    y: float
    size: float = 19.5


def _pair(y: float) -> tuple[Pip, ...]:
    return Pip(37, y), Pip(63, y)


_TOP, _CENTRE = Pip(50, 28, 25), Pip(50, 70)

# For each rank, the pips that both halves have, and those that only the upright half has.
_LAYOUTS: dict[int, tuple[tuple[Pip, ...], tuple[Pip, ...]]] = {
    1: ((), (Pip(50, 70, 54),)),
    2: ((_TOP,), ()),
    3: ((_TOP,), (Pip(50, 70, 25),)),
    4: (_pair(28), ()),
    5: (_pair(28), (_CENTRE,)),
    6: (_pair(28), _pair(70)),
    7: (_pair(28), (*_pair(70), Pip(50, 49))),
    8: ((*_pair(28), Pip(50, 49)), _pair(70)),
    9: ((*_pair(20), *_pair(53)), (_CENTRE,)),
    10: ((*_pair(20), *_pair(53.5), Pip(50, 37)), ()),
}


def pips(rank: int) -> tuple[tuple[Pip, ...], tuple[Pip, ...]]:
    """The upright pips, and those drawn with the card turned round. A court has none."""
    both, upright = _LAYOUTS.get(rank, ((), ()))
    return both + upright, both
