"""A spreadsheet whose headings say which part of the deal each column holds."""

import re

from cardsite.cards.spelling import card_of, split_cells, split_words
from pyramid.reading.labels import Label, heading_label
from pyramid.reading.lines import Line, is_prose

_NUMBERED = re.compile(r"\b([a-z_]+ ?)14\W+\1 ?15\b", re.IGNORECASE)

Headings = list[Label | None]


def read_headings(text: str) -> Headings | None:
    """None if the line is no row of headings. Empty if they only count the cards: c1, c2, …"""
    is_numbered = _NUMBERED.search(text)
    if not is_numbered and not is_prose(split_words(text)) and "row" not in text.lower():
        return None
    cells = split_cells(text)
    headings: Headings = []
    for cell in cells:
        # An empty heading belongs to the one on its left.
        headings.append(heading_label(cell) if cell or not headings else headings[-1])
    named = {heading_label(cell) for cell in cells} - {None}
    if len(named) > 1 and (is_numbered or not any(map(card_of, split_words(text)))):
        return headings
    return [] if is_numbered else None


def read_row(number: int, text: str, headings: Headings) -> list[Line]:
    """The cards under each heading, or nothing if the line is not a row of cards."""
    cells = split_cells(text)
    headings = headings + headings[-1:] * len(cells)
    words: dict[Label, list[str]] = {}
    for heading, cell in zip(headings, cells, strict=False):
        if heading:
            words.setdefault(heading, []).extend(split_words(cell))
    if is_prose([word for found in words.values() for word in found]):
        return []
    return [Line(number, found, label=label) for label, found in words.items() if found]
