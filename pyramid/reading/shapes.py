"""Puts a deal's lines in the order in which a deal is written, by their labels or their shape."""

import re
from collections.abc import Sequence
from itertools import accumulate, islice, pairwise
from typing import NamedTuple

from cardsite.cards import PACK
from cardsite.cards.spelling import card_of, split_cells
from pyramid.reading.faults import Cause
from pyramid.reading.labels import Part
from pyramid.reading.lines import STOCK_SIZE, Line, size_of
from pyramid.rules.positions import PYRAMID_SIZE, ROWS

_DOWN = list(range(1, ROWS + 1))
_UP = _DOWN[::-1]
_TRIPEAKS = [3, 6, 9, 10]
_NARROWEST_WRAP = 8


class Arranged(NamedTuple):
    """With a problem the order is only a guess, good for saying where a wrong card lies."""

    lines: list[Line]
    problem: Cause | None = None


def arrange(lines: Sequence[Line]) -> Arranged:
    lines = list(lines)
    sizes = [size for line in lines for size in line.groups] if len(lines) < ROWS else _sizes(lines)
    if any(sizes[at : at + 4] in (_TRIPEAKS, _TRIPEAKS[::-1]) for at in range(len(sizes))):
        return Arranged(lines, Cause.TRIPEAKS)
    labels = [line.label for line in lines if line.label]
    # "Pyramid" or "Deck" above it all is a title.
    is_title = len(labels) == 1 and lines[0].label and labels[0].part is Part.PYRAMID
    is_title = is_title and sizes[0] != STOCK_SIZE
    if len(labels) == 1 and lines[0].label and labels[0].part is Part.DECK:
        is_title = STOCK_SIZE not in accumulate(sizes) or PYRAMID_SIZE in accumulate(sizes)
    if labels and not is_title:
        return _by_labels(lines)
    grouped = _by_shape(_in_groups(lines))
    is_reordered = _words(grouped.lines) != _words(lines)
    return grouped if is_reordered and not grouped.problem else _by_shape(lines)


def looks_mirrored(lines: Sequence[Line]) -> bool:
    """Whether a sheet's rows line up, or have their labels, on the right rather than the left."""
    spans = []
    for line in lines:
        cells = split_cells(line.text)
        if line.words and set(line.words) <= set(cells):
            if line.is_label_last and len(line.words) > 1 and not cells[-1]:
                return True
            spans.append((cells.index(line.words[0]), cells.index(line.words[-1])))
    on_left = sum(one[0] == other[0] for one, other in pairwise(spans))
    return sum(one[1] == other[1] for one, other in pairwise(spans)) > on_left


def _by_labels(lines: list[Line]) -> Arranged:
    pyramid: list[Line] = []
    stock: list[Line] = []
    label, room = None, 0
    for line in lines:
        if line.label:
            label, room = line.label, size_of(line.label)
        if line.label or room > 0:
            is_stock = bool(label and label.part in (Part.STOCK, Part.DECK))
        else:
            is_stock = sum(_sizes(pyramid)) >= PYRAMID_SIZE
        (stock if is_stock else pyramid).append(line)
        room -= len(line.words)
    rows = {
        line.label.number: line for line in pyramid if line.label and line.label.part is Part.ROW
    }
    if rows and len(rows) == len(pyramid):
        if set(rows) < set(_DOWN):
            rows = {row: Line(lines[0].number, []) for row in _DOWN} | rows
        pyramid = [rows[row] for row in sorted(rows, key=lambda row: row or 0)]
    elif _sizes(grouped := _in_groups(pyramid)) == _UP:
        pyramid = grouped
    if _is_like(_sizes(pyramid), _UP):
        pyramid.reverse()
    if sum(_sizes(pyramid)) != PYRAMID_SIZE:
        return Arranged(pyramid + stock, Cause.UNEVEN_PARTS)
    is_clear = _sizes(pyramid) == _DOWN or (not rows and _is_wrapped(pyramid) and _rises(pyramid))
    return Arranged(pyramid + stock, None if is_clear and _rises(stock) else Cause.UNKNOWN_SHAPE)


def _by_shape(lines: list[Line]) -> Arranged:
    sizes = _sizes(lines)
    head, tail = lines[:ROWS], lines[-ROWS:]
    if sizes[1 : ROWS + 2] == [*_DOWN[1:], ROWS + 1, 1]:
        # Rows with the stock beside them, below a stray card that only looks like their apex.
        return Arranged(lines, Cause.UNKNOWN_SHAPE)
    if sizes[: ROWS - 1] == _DOWN[:-1]:
        return Arranged(lines, None if _rises(lines[ROWS:]) else Cause.UNKNOWN_SHAPE)
    if _is_like(sizes[:ROWS], [size + 1 for size in _DOWN]):
        return _with_side_column(lines)
    for rows, stock in ((head, lines[ROWS:]), (tail, lines[:-ROWS])):
        for pyramid in (rows, rows[::-1]):
            if _is_like(_sizes(pyramid), _DOWN):
                # In a sheet that is upside down, the stock's lines could be too.
                is_upside_down = rows is tail and pyramid is not rows and len(stock) > 1
                is_clear = _sizes(pyramid) == _DOWN and _rises(stock) and not is_upside_down
                return Arranged(pyramid + stock, None if is_clear else Cause.UNKNOWN_SHAPE)
    ends = list(accumulate(sizes))
    gaps = [end for end, line in zip(ends, lines[1:], strict=False) if line.follows_blank]
    if gaps == [STOCK_SIZE] and sizes[-1] != PYRAMID_SIZE:
        is_clear = False  # The stock may be what stands above the blank line.
    elif PYRAMID_SIZE in ends:
        cut = ends.index(PYRAMID_SIZE) + 1
        is_clear = _is_wrapped(lines[:cut]) and _rises(lines[:cut]) and _rises(lines[cut:])
        is_clear = is_clear and (_rises(lines) or lines[cut].numbering <= lines[0].numbering)
        # Two columns, of 28 cards and of 24, begin like lines of two.
        is_clear = is_clear and (cut == 1 or _is_wrapped(lines[cut:] or lines))
    elif sizes[-1] == PYRAMID_SIZE and ends[-1] == len(PACK):
        return Arranged(
            lines[-1:] + lines[:-1], None if _rises(lines[:-1]) else Cause.UNKNOWN_SHAPE
        )
    else:
        is_clear = _is_wrapped(lines) and _rises(lines)
    return Arranged(lines, None if is_clear else Cause.UNKNOWN_SHAPE)


def _with_side_column(lines: list[Line]) -> Arranged:
    """The stock runs down beside the rows, and goes on alone below them."""
    rows, below = lines[:ROWS], lines[ROWS:]
    columns = [_columns(line) for line in lines]
    if all(columns) and len(rows) == ROWS:
        bottom = columns[ROWS - 1]
        gaps = [right - left for left, right in pairwise(bottom)] or [0]
        for side, rest in ((-1, slice(-1)), (0, slice(1, None))):
            edge = [found[side] for found in columns]
            # Flush left, a column must stand apart, or it could be the pyramid's own edge.
            if max(edge) - min(edge) <= 1 and (side or gaps[0] > min(gaps)):
                pyramid = [line._replace(words=line.words[rest]) for line in rows]
                stock = [line._replace(words=[line.words[side]]) for line in rows] + below
                is_clear = _sizes(pyramid) == _DOWN and set(_sizes(stock)) == {1}
                return Arranged(pyramid + stock, None if is_clear else Cause.UNKNOWN_SHAPE)
    return Arranged(lines, Cause.UNKNOWN_SHAPE)


def _columns(line: Line) -> list[int]:
    """Where each card stands. Cells count double, as text may be out of line by one."""
    if len(cells := split_cells(line.text)) > 1:
        return [2 * at for at, cell in enumerate(cells) if card_of(cell)]
    return [word.start() for word in re.finditer(r"\S+", line.text) if card_of(word[0])]


def _is_wrapped(lines: list[Line]) -> bool:
    """Whether the lines only break where they are full, so that their lengths mean nothing."""
    *full, last = _sizes(lines)
    if not full:
        return True
    is_ragged = min(full) >= _NARROWEST_WRAP and STOCK_SIZE not in accumulate(full)
    slack = 2 if is_ragged else 0
    return max(full) - min(full) <= slack and last <= max(full) + slack // 2


def _rises(lines: list[Line]) -> bool:
    """Whether numbered lines come in the order of their numbers."""
    numbers = [line.numbering or (line.label and line.label.number,) for line in lines]
    numbered = [number for number in numbers if number != (None,)]
    return all(one <= other for one, other in pairwise(numbered))


def _is_like(sizes: list[int], shape: list[int]) -> bool:
    return sum(size == wanted for size, wanted in zip(sizes, shape, strict=False)) >= ROWS - 2


def _in_groups(lines: list[Line]) -> list[Line]:
    grouped = []
    for line in lines:
        words = iter(line.words)
        sizes = line.groups if len(line.words) >= PYRAMID_SIZE else [len(line.words)]
        grouped += [line._replace(words=list(islice(words, size))) for size in sizes]
    return grouped


def _sizes(lines: list[Line]) -> list[int]:
    return [len(line.words) for line in lines]


def _words(lines: list[Line]) -> list[str]:
    return [word for line in lines for word in line.words]
