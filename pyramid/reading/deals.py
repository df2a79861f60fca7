"""Finds where each deal of a text begins and ends.

Lines that hold the 52 cards exactly once are a deal, whatever stands around them. Only what is left
between such deals is divided by guesswork, so a damaged deal cannot spoil a whole one.
"""

from collections.abc import Iterator, Sequence
from itertools import islice, takewhile

from cardsite.cards import JOKER, PACK, Card
from cardsite.cards.spelling import card_of, decode
from pyramid.reading.checks import TypedDeal, check_deal
from pyramid.reading.faults import Cause, Fault
from pyramid.reading.labels import Part
from pyramid.reading.lines import STOCK_SIZE, Line
from pyramid.reading.scanning import Piece, Scanner
from pyramid.reading.shapes import arrange
from pyramid.rules.positions import PYRAMID_SIZE, ROWS

_NEARLY_A_DEAL = 40
_LOOK_AHEAD = 2 * len(PACK) + 2


def read_deals(data: str | bytes) -> Iterator[TypedDeal]:
    """Each deal in order, with its cards or its faults. A bad deal spoils no other."""
    pieces = iter(Scanner(decode(data)))
    ahead: list[Piece] = []
    left_over: list[Line] = []
    is_first = True
    while ahead := ahead + list(islice(pieces, _LOOK_AHEAD - len(ahead))):
        lines = [line for line in takewhile(_is_loose, ahead) if isinstance(line, Line)]
        count = _whole_deal(lines)
        goes_on = left_over and lines and not _begins_another(left_over, lines)
        # With a card too many, the rest of a damaged deal can be a pack in no known shape.
        if goes_on and count and arrange(lines[:count]).problem:
            count = 0
        if left_over and (count or not goes_on):
            yield from _damaged(left_over)
            left_over = []
        if not lines:
            yield _standing_alone(ahead[0])
        elif count:
            if is_first and len(ahead) == len(lines) == count + 1 and _is_surplus(lines):
                count += 1
            yield check_deal(lines[:count])
        else:
            left_over.append(lines[0])
        del ahead[: count or 1]
        is_first = False
    yield from _damaged(left_over)


def _is_loose(piece: Piece) -> bool:
    return isinstance(piece, Line) and not piece.is_record


def _standing_alone(piece: Piece) -> TypedDeal:
    if isinstance(piece, Fault):
        return TypedDeal(piece.line, faults=(piece,))
    if isinstance(piece, Line):
        return check_deal([piece])
    number, text = piece
    lines = [
        line._replace(number=number) for line in Scanner(decode(text)) if isinstance(line, Line)
    ]
    return check_deal(lines) if lines else _standing_alone(Fault(Cause.BAD_RECORD, number))


def _whole_deal(lines: Sequence[Line]) -> int:
    """How many of these lines make a deal, unless some of them belong more clearly to the next."""
    count = _whole_pack(lines)
    for start in range(1, count):
        if other := _whole_pack(lines[start:]):
            mine, theirs = _oddness(lines, count), _oddness(lines[start:], other)
            is_followed = count == len(lines) or _whole_pack(lines[count:])
            if theirs < mine or (theirs == mine and not is_followed):
                return 0
    return count


def _whole_pack(lines: Sequence[Line]) -> int:
    seen: set[Card | None] = {None, JOKER}
    size = len(seen)
    for count, line in enumerate(lines, 1):
        seen.update(map(card_of, line.words))
        size += len(line.words)
        if len(seen) < size:
            break
        if size == len(PACK) + 2:
            return count
    return 0


def _oddness(lines: Sequence[Line], count: int) -> tuple[int, ...]:
    """How little the first lines look like one deal."""
    deal = lines[:count]
    arranged = arrange(deal)
    pyramid = [word for line in arranged.lines for word in line.words][:PYRAMID_SIZE]
    takes_next_apex = _is_apex(lines[count - 1 :]) and _whole_pack(lines[count - 1 :]) > 0
    return (
        sum(bool(line.title) for line in deal[1:]),
        bool(arranged.problem),
        takes_next_apex,
        not deal[0].title,
        set(deal[0].words).isdisjoint(pyramid) and not deal[0].label,
        sum(line.follows_blank for line in deal[1:]),
    )


def _is_apex(lines: Sequence[Line]) -> bool:
    sizes = [len(line.words) for line in lines[:3]]
    return sizes in ([1, 2, 3], [1, 2]) and not lines[1].title


def _is_surplus(lines: Sequence[Line]) -> bool:
    """A card or two straight below a text's only deal are too many for it, and not another."""
    last = lines[-1]
    is_scrap = len(last.words) <= 2 and not all(map(str.isdecimal, last.words))
    return is_scrap and len(lines) > 2 and not (last.follows_blank or last.title or last.label)


def _begins_another(deal: list[Line], lines: Sequence[Line]) -> bool:
    """Whether the next line is no part of a damaged deal, which may have any number of cards."""
    line, size, last_size = lines[0], len(lines[0].words), len(deal[-1].words)
    held = sum(len(earlier.words) for earlier in deal)
    if line.title and not line.label and not last_size < size <= min(last_size + 2, ROWS):
        return held > STOCK_SIZE + ROWS or size != STOCK_SIZE
    if line.label and line.label.part is Part.ROW and line.label == deal[0].label:
        return True
    if _is_apex(lines) and not _whole_pack(lines[1:]):
        return abs(held - STOCK_SIZE) > 1
    if line.title or min(size, len(deal[0].words)) >= PYRAMID_SIZE:
        return True
    short_by = len(PACK) - held
    if size <= 2 and not line.follows_blank and len(deal) > 1:
        return short_by < -2 * ROWS
    return size > short_by and size >= min(2 * short_by, _NEARLY_A_DEAL)


def _damaged(lines: list[Line]) -> Iterator[TypedDeal]:
    words = [word for line in lines for word in line.words]
    # A few bare numbers count the deals, or head their columns.
    if len(words) < STOCK_SIZE and all(map(str.isdecimal, words)):
        return
    deal = check_deal(lines)
    yield deal if deal.faults else _standing_alone(Fault(Cause.UNCLEAR_END, deal.line))
