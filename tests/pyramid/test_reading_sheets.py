"""A spreadsheet that is mirrored or sorted gives its own deal or none, wherever that shows."""

import pytest

from pyramid.reading.faults import Cause
from tests.pyramid.test_reading_lists import WORDS, causes, cut, read

ROWS = [row.split() for row in cut(WORDS)]
PYRAMID, STOCK = WORDS[:28], WORDS[28:]
BESIDE = list(zip(ROWS + [[]] * 17, STOCK, strict=True))

SHAPES = {
    "rows": [*ROWS, STOCK],
    "centred": [*([""] * ((7 - len(row)) // 2) + row for row in ROWS), STOCK],
    "staggered": [*([""] * (7 - len(row)) + ",,".join(row).split(",") for row in ROWS), STOCK],
    "labelled rows": [*([f"Row {len(row)}", *row] for row in ROWS), ["Stock", *STOCK]],
    "two rows": [PYRAMID, STOCK],
    "two labelled rows": [["Pyramid", *PYRAMID], ["Stock", *STOCK]],
    "stock on the right": [[*(row + [""] * 8)[:8], card] for row, card in BESIDE],
    "stock on the left": [[card, "", *row] for row, card in BESIDE],
    "wrapped": [WORDS[at : at + 10] for at in range(0, 52, 10)],
}
STOCK_HEADINGS = [f"s{n}" for n in range(1, 25)]
HEADINGS = {
    "numbers": [str(n) for n in range(1, 53)],
    "cards": [f"Card {n}" for n in range(52)],
    "parts": [f"p{n}" for n in range(1, 29)] + STOCK_HEADINGS,
    "places": [f"r{len(row)}c{n + 1}" for row in ROWS for n in range(len(row))] + STOCK_HEADINGS,
}


def padded(rows):
    return [[*row, *[""] * (max(map(len, rows)) - len(row))] for row in rows]


def sheet(rows, between=","):
    return "\n".join(between.join(row) for row in rows)


@pytest.mark.parametrize("name", SHAPES)
def test_a_shape_is_refused_when_mirrored_or_transposed(name):
    rows = padded(SHAPES[name])
    assert read(sheet(rows)) == [WORDS]
    assert causes(sheet([row[::-1] for row in rows], "\t")) == [Cause.MIRRORED]
    assert [deal for deal in read(sheet(zip(*rows, strict=True))) if deal] in ([], [WORDS])


def test_a_label_in_the_last_cell_is_refused():
    assert causes(sheet([*ROWS, [*STOCK[::-1], "Stock"]])) == [Cause.MIRRORED]


def test_a_sheet_that_is_upside_down_is_refused_if_the_stock_has_several_rows():
    assert causes(sheet([*ROWS, STOCK[:12], STOCK[12:]][::-1])) == [Cause.UNKNOWN_SHAPE]


@pytest.mark.parametrize("name", HEADINGS)
@pytest.mark.parametrize("order", [list, reversed, sorted])
@pytest.mark.parametrize("between", [",", "\t"])
def test_numbered_headings_give_the_order(name, order, between):
    columns = order(list(zip(HEADINGS[name], WORDS, strict=True)))
    assert read(sheet(zip(*columns, strict=True), between)) == [WORDS]
