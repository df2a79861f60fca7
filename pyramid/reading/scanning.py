"""Goes through a text, and gives each run of cards with the titles and labels that lead to it."""

import re
from collections.abc import Iterator
from itertools import chain, pairwise

from cardsite.cards import PACK, Card
from cardsite.cards.spelling import card_of, filled_lines, split_words
from pyramid.reading.columns import Headings, read_headings, read_row
from pyramid.reading.faults import Cause, Fault
from pyramid.reading.lines import STOCK_SIZE, Line, read_line
from pyramid.reading.links import take_links
from pyramid.reading.records import RECORD_START, read_record

LONGEST_LINE = 20_000
# How much text may pass without a deal, in characters. A line counts as 100 more.
PATIENCE = 250_000

_LINE_COST = 100
_REST_OF_RECORD = re.compile(
    r'[^{\n]*(?:\n[ \t]*(?:["\[\]}][^{\n]*|\{?\s*"(?:rank|value|suit)".*))*'
)

# A string is the whole text of one deal, taken out of a record or a link on that line.
Piece = Line | Fault | tuple[int, str]


class Scanner:
    def __init__(self, text: str) -> None:
        self.text = text
        self._patience = PATIENCE
        self._seen: set[Card] = set()
        self._headings: Headings = []

    def __iter__(self) -> Iterator[Piece]:
        """A doubt below the last cards is about them."""
        for piece, following in pairwise(chain(self._with_titles(), [None])):
            if isinstance(piece, Line) and isinstance(following, Line) and not following.words:
                yield piece._replace(doubt=piece.doubt or following.doubt)
            elif piece and not (isinstance(piece, Line) and not piece.words):
                yield piece

    def _with_titles(self) -> Iterator[Piece]:
        """Titles, labels and doubts that stand alone are joined to the next cards."""
        said = nothing = Line(0, [])
        last_number, last_title = 0, ""
        standing, is_for_all = "", False  # A doubt above the first deal may be meant for all.
        for piece in self._pieces():
            self._renew_patience(piece)
            if not isinstance(piece, Line) or piece.is_record:
                said = nothing
                yield piece
                continue
            if piece.title and not last_number and said.doubt:
                is_for_all = True
            said = piece._replace(
                label=piece.label or (None if piece.title and not piece.words else said.label),
                title=said.title or piece.title,
                doubt=said.doubt or piece.doubt,
                numbering=piece.numbering
                or (said.numbering if said.number == piece.number else ()),
            )
            if not piece.words:
                standing = standing if last_number else said.doubt
                continue
            if said.title and last_number and not is_for_all:
                standing = ""
            yield said._replace(
                # Each line of a deal may repeat its name before a label.
                title="" if said.label and said.title == last_title else said.title,
                doubt=said.doubt or standing,
                follows_blank=piece.number > last_number + 1,
            )
            said, last_number, last_title = nothing, piece.number, said.title or last_title
        yield said

    def _renew_patience(self, piece: Piece) -> None:
        if not isinstance(piece, Fault):
            words = piece.words if isinstance(piece, Line) else split_words(piece[1])
            self._seen.update(filter(None, map(card_of, words)))
        if len(self._seen) >= STOCK_SIZE:
            self._patience, self._seen = PATIENCE, set()

    def _pieces(self) -> Iterator[Piece]:
        read_to = 0
        for number, start, end in filled_lines(self.text):
            while (start := max(start, read_to)) < end:
                if self._patience < 0:
                    yield Fault(Cause.TOO_MUCH_TEXT, number)
                    return
                if found := RECORD_START.match(self.text, start, start + LONGEST_LINE):
                    at = number + self.text.count("\n", start, found.end())
                    record, read_to = self._record(at, found.end())
                    yield record
                else:
                    read_to = end
                    yield from self._line(number, self.text[start:end])
                self._patience -= _LINE_COST + read_to - start

    def _record(self, number: int, start: int) -> tuple[Piece, int]:
        text = self.text[start : start + LONGEST_LINE]
        deal, length = read_record(text)
        if not length and (rest := _REST_OF_RECORD.match(text, 1)):
            length = rest.end()
        return (number, deal) if deal else Fault(Cause.BAD_RECORD, number), start + length

    def _line(self, number: int, text: str) -> Iterator[Piece]:
        if len(text) > LONGEST_LINE:
            yield Fault(Cause.TOO_LONG, number)
            return
        items, text = take_links(number, text)
        yield from ((number, item) if isinstance(item, str) else item for item in items)
        if not text:
            return
        if (headings := read_headings(text)) is not None:
            self._headings = headings
            return
        lines = self._headings and read_row(number, text, self._headings)
        for line in lines or read_line(number, text):
            # A row may give one deal both as a code and as cards.
            if not any(isinstance(item, Line) and item.words == line.words for item in items):
                yield from _each_deal(line)


def _each_deal(line: Line) -> Iterator[Line]:
    """A line may hold several deals."""
    count, size = len(line.words), len(PACK)
    if count < 2 * size - size // 4:
        yield line
        return
    sizes = line.groups
    if min(sizes) < size // 2 or len(sizes) == 1:
        sizes = [count] if count % size else [size] * (count // size)
    for at, size in enumerate(sizes):
        start = sum(sizes[:at])
        yield line._replace(words=line.words[start : start + size], text="")
