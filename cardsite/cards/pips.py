"""The suits' shapes, and where they lie on a large card, which is 100 wide and 140 high."""

from itertools import groupby
from typing import NamedTuple

from cardsite.cards import JOKER, Card

BOX = 40
# Every step is relative, so a shape is drawn wherever its path has got to.
SHAPES = {
    "c": "m20 1a9.3 9.3 0 0 0-7.5 14.8 9.3 9.3 0 1 0 5.7 13q-.7 7.2-5.2 10.2h14q-4.5-3-5.2-10.2"
    "a9.3 9.3 0 1 0 5.7-13 9.3 9.3 0 0 0-7.5-14.8",
    "d": "m20 0q7 11 16 20-9 9-16 20-7-11-16-20 9-9 16-20",
    "h": "m20 39c-5-9-18.5-16-18.5-26.5 0-11.5 15.5-13.5 18.5-1.5 3-12 18.5-10 18.5 1.5"
    " 0 10.5-13.5 17.5-18.5 26.5",
    "s": "m20 0c-5 8-17.5 14-17.5 23.5 0 9 11 11 15.7 4.5q-.7 8-5.2 11h14q-4.5-3-5.2-11"
    "c4.7 6.5 15.7 4.5 15.7-4.5 0-9.5-12.5-15.5-17.5-23.5",
    "joker": "m20 1 5.5 12.5 13.5 1.5-10 9.5 2.5 13.5-11.5-7-11.5 7 2.5-13.5-10-9.5 13.5-1.5z",
}


class Pip(NamedTuple):
    x: float  # Of its centre.
    y: float
    size: float = 19.5


def _pair(y: float) -> tuple[Pip, ...]:
    return Pip(37, y), Pip(63, y)


_TOP, _CENTRE = Pip(50, 28, 25), Pip(50, 70)
_INDEX, _JOKERS_INDEX = Pip(13.5, 40.5, 15), Pip(14.5, 16.5, 21)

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


def paths(card: Card) -> list[tuple[str, str]]:
    """The transform and outline of a few paths that hold all of a card's pips, and its indexes.

    An element for each pip would cost a slow phone a tenth of a second as a table opens.
    """
    shape, index = SHAPES[card.suit or "joker"], _JOKERS_INDEX if card == JOKER else _INDEX
    found = []
    for turn, half in zip(("", "rotate(180 50 70)"), pips(card.rank), strict=True):
        for scale, alike in groupby((index, *half), lambda pip: pip.size / BOX):
            corners = ((pip.x / scale - BOX / 2, pip.y / scale - BOX / 2) for pip in alike)
            outline = "".join(f"M{x:.0f} {y:.0f}{shape}" for x, y in corners)
            found.append((f"{turn}scale({scale:g})", outline))
    return found
