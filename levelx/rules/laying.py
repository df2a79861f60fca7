"""The ways in which a hand can lay down its level."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain, combinations, product, starmap
from typing import NamedTuple

from cardsite.cards import JOKER, Card
from levelx.rules.adding import Openings, Tables, cards_left, fewest_left, table_openings
from levelx.rules.finder import Fill, fitting, in_slots, keys_by_fit, missing
from levelx.rules.groups import make_group
from levelx.rules.levels import LEVELS, RUN, Need
from levelx.rules.moves import Lay
from levelx.rules.tally import OF_HEIGHT, bits, distinct, tally

Shape = tuple[tuple[Need, int], ...]  # A key for each group: its suit, rank or low end.


class _Way(NamedTuple):
    fills: tuple[Fill, ...]
    held: int  # The tally that stays in hand.
    jokers: int


def ways(level: int, cards: Sequence[Card]) -> Iterator[Lay]:
    """Every way to lay down the level from these cards. Like groups come in one order only."""
    if missing(level, cards):
        return
    start = _Way((), tally(cards), cards.count(JOKER))
    for shape, _ in _shapes(level, start):
        for fills, _, _ in _completed(shape, start):
            neighbours = zip(shape, shape[1:], fills, fills[1:], strict=False)
            if all(one != other or first <= second for one, other, first, second in neighbours):
                yield _lay(level, fills)


def best_ways(level: int, hand: Sequence[Card], tables: Tables = ()) -> list[Lay]:
    """The ways that leave the fewest cards after adding, those that keep most jokers first.

    There is one for each shape that can do so, since a hand may have thousands in all.
    """
    if missing(level, hand):
        return []
    start = _Way((), tally(hand), hand.count(JOKER))
    fewest, best = len(hand), list[_Way]()
    for shape, spare_jokers in _shapes(level, start):
        open_to, in_runs = table_openings(tables), 0
        for (kind, size), key in shape:
            open_to = open_to.including(kind, key, size)
            in_runs |= sum(OF_HEIGHT[key : key + size]) if kind is RUN else 0
        # No way of this shape does better than if each card could serve twice.
        ideal = Openings(open_to.always | in_runs, open_to.ends)
        bound = fewest_left(start.held, spare_jokers, ideal)
        if bound <= fewest and (found := _best_of(shape, start, open_to, bound)):
            left, way = found
            if left < fewest:
                fewest, best = left, []
            if left == fewest:
                best.append(way)
    return [_lay(level, way.fills) for way in sorted(best, key=lambda way: -way.jokers)]


def left_after_laying(level: int, hand: Sequence[Card], way: Lay, tables: Tables) -> int:
    """The fewest cards that stay in hand after laying down this way and adding."""
    rest = Counter(hand) - Counter(chain(*way.groups))
    groups = tuple(map(make_group, LEVELS[level], way.groups))
    return cards_left(tuple(rest.elements()), (*tables, groups))


def _best_of(shape: Shape, start: _Way, open_to: Openings, bound: int) -> tuple[int, _Way] | None:
    best = None
    for way in _completed(shape, start, tried=set()):
        left = fewest_left(way.held, way.jokers, open_to)
        if best is None or left < best[0]:
            best = left, way
        if left == bound:
            break
    return best


def _shapes(level: int, start: _Way) -> list[tuple[Shape, int]]:
    """The shapes that the cards might make, each with the most jokers that it could spare."""
    shapes: list[tuple[Shape, int]] = [((), start.jokers)]
    for need in LEVELS[level]:
        shapes = [
            ((*shape, (need, key)), jokers - need.size + fit)
            for shape, jokers in shapes
            for fit, key in keys_by_fit(need, start.held)
            if fit >= max(need.size - jokers, 1)
            and not (shape and shape[-1][0] == need and shape[-1][1] > key)
        ]
    return shapes


def _completed(
    shape: Shape, way: _Way, tried: set[tuple[int, int]] | None = None
) -> Iterator[_Way]:
    """The ways to finish this one. Given `tried`, those that leave the same cards come once."""
    if len(way.fills) == len(shape):
        yield way
        return
    need, key = shape[len(way.fills)]
    for choice, naturals in _group_choices(need, key, way.held, way.jokers):
        held, jokers = way.held - choice, way.jokers - need.size + naturals
        if tried is not None:
            if (held, jokers) in tried:
                continue
            tried.add((held, jokers))
        yield from _completed(shape, _Way((*way.fills, (key, choice)), held, jokers), tried)


def _group_choices(need: Need, key: int, held: int, jokers: int) -> Iterator[tuple[int, int]]:
    """Each tally that the jokers could complete to this group, and its size; fullest first."""
    if need.kind is RUN:
        places = [bits(distinct(held) & rank) for rank in OF_HEIGHT[key : key + need.size]]
    else:
        places = [[bit] for bit in fitting(need, key, held)]
    for naturals in range(need.size, max(need.size - jokers, 1) - 1, -1):
        choices = chain.from_iterable(starmap(product, combinations(places, naturals)))
        for choice in dict.fromkeys(map(sum, choices)):
            yield choice, naturals


def _lay(level: int, fills: Sequence[Fill]) -> Lay:
    """The move that lays down these natural cards, with jokers in the gaps."""
    groups = (in_slots(need, *fill) for need, fill in zip(LEVELS[level], fills, strict=True))
    return Lay(tuple(tuple(card or JOKER for card in group) for group in groups))
