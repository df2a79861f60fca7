"""A spreadsheet whose headings say which part of the deal each column holds."""

import re
from collections import defaultdict

from cardsite.cards import PACK
from cardsite.cards.spelling import card_of, split_cells, split_words
from pyramid.reading.labels import Label, Part, heading_label
from pyramid.reading.lines import STOCK_SIZE, Line, is_prose
from pyramid.rules.positions import PYRAMID_SIZE

_COUNTING = re.compile(r"\b([a-z_]+ ?)14\W+\1 ?15\b", re.IGNORECASE)
_NUMBERED = re.compile(r"([a-z_ ]*)(\d\d?)(?:[a-z_ .-]+(\d))?", re.IGNORECASE)
_PYRAMID = [Label(Part.PYRAMID, number) for number in range(PYRAMID_SIZE)]
_STOCK = [Label(Part.STOCK, number) for number in range(STOCK_SIZE)]
_PLACES = {len(places): places for places in (_PYRAMID, _STOCK, _PYRAMID + _STOCK)}

Headings = list[Label | None]


def read_headings(text: str) -> Headings | None:
    """None if the line is no row of headings. Empty if they count the cards in the usual order."""
    # No rank is as high as 14.
    by_count = _by_count(_one_for_each_card(text)) if "14" in text else []
    is_counting = by_count or _COUNTING.search(text)
    if not is_counting and not is_prose(split_words(text)) and "row" not in text.lower():
        return None
    cells = split_cells(text)
    headings: Headings = []
    for cell in cells:
        # An empty heading belongs to the one on its left.
        headings.append(heading_label(cell) if cell or not headings else headings[-1])
    named = {heading_label(cell) for cell in cells} - {None}
    if len(named) > 1 and (is_counting or not any(map(card_of, split_words(text)))):
        return headings if len(named) > STOCK_SIZE or not by_count else by_count
    if by_count and [label for label in by_count if label] != _PYRAMID + _STOCK:
        return by_count
    return [] if is_counting else None


def _by_count(cells: list[str]) -> Headings:
    """Numbered headings of any name, in any order: 28 of one name are the pyramid, and so on."""
    columns = defaultdict(list)
    for column, cell in enumerate(cells):
        if found := _NUMBERED.fullmatch(cell):
            columns[found[1].lower()].append((int(found[2]), int(found[3] or 0), column))
    places = {
        column: place
        for numbered in columns.values()
        for (*_, column), place in zip(
            sorted(numbered), _PLACES.get(len(numbered), ()), strict=False
        )
    }
    return (
        list(map(places.get, range(len(cells)))) if len(set(places.values())) == len(PACK) else []
    )


def _one_for_each_card(text: str) -> list[str]:
    return cells if len(cells := split_cells(text)) > 1 else text.split()


def read_row(number: int, text: str, headings: Headings) -> list[Line]:
    """The cards under each heading, or nothing if the line is not a row of cards."""
    cells = _one_for_each_card(text) if len(headings) >= len(PACK) else split_cells(text)
    headings = headings + headings[-1:] * len(cells)
    words: dict[Label, list[str]] = {}
    for heading, cell in zip(headings, cells, strict=False):
        if heading:
            words.setdefault(heading, []).extend(split_words(cell))
    if is_prose([word for found in words.values() for word in found]):
        return []
    in_order = sorted(words, key=lambda label: (label.part.value, label.number or 0))
    return [Line(number, words[label], label=label) for label in in_order if words[label]]
