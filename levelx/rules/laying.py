"""The ways in which a hand can lay down its level."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain, combinations, product

from cardsite.cards import JOKER, Card
from levelx.rules.adding import Openings, Tables, cards_left, fewest_left, table_openings
from levelx.rules.finder import Fill, fitting, in_slots, keys_by_fit, missing
from levelx.rules.groups import make_group
from levelx.rules.levels import LEVELS, RUN, Need
from levelx.rules.moves import Lay
from levelx.rules.tally import OF_HEIGHT, bits, distinct, tally

# What a lay-down leads to: the tally and the jokers still in hand, and what its groups take.
Outcome = tuple[int, int, Openings]


def ways(level: int, cards: Sequence[Card]) -> Iterator[Lay]:
    """Every way to lay down the level from these cards. Like groups come in one order only."""
    needs = LEVELS[level]

    def grow(fills: tuple[Fill, ...], held: int, jokers: int) -> Iterator[Lay]:
        if len(fills) == len(needs):
            yield _lay_of(level, fills)
            return
        need = needs[len(fills)]
        like_the_last = fills and need == needs[len(fills) - 1]
        for fill, used in _complete_groups(need, held, jokers):
            if not like_the_last or fill >= fills[-1]:
                yield from grow((*fills, fill), held - fill[1], jokers - used)

    if not missing(level, cards):
        yield from grow((), tally(cards), cards.count(JOKER))


def _outcomes(level: int, hand: Sequence[Card], tables: Tables) -> dict[Outcome, tuple[Fill, ...]]:
    """One way of laying down for each outcome. There are far fewer of these than of ways."""
    reached: dict[Outcome, tuple[Fill, ...]]
    reached = {(tally(hand), hand.count(JOKER), table_openings(tables)): ()}
    for need in LEVELS[level]:
        before, reached = reached, {}
        for (held, jokers, open_to), fills in before.items():
            for (key, choice), used in _complete_groups(need, held, jokers):
                outcome = held - choice, jokers - used, open_to.including(need.kind, key, need.size)
                if outcome not in reached:
                    reached[outcome] = (*fills, (key, choice))
    return reached


def best_ways(level: int, hand: Sequence[Card], tables: Tables = ()) -> list[Lay]:
    """The ways that leave the fewest cards after adding, those that keep most jokers first."""
    if missing(level, hand):
        return []
    found = _outcomes(level, hand, tables)
    left = {outcome: fewest_left(*outcome) for outcome in found}
    fewest = min(left.values())
    best = [outcome for outcome in found if left[outcome] == fewest]
    best.sort(key=lambda outcome: -outcome[1])
    return [_lay_of(level, found[outcome]) for outcome in best]


def left_after_laying(level: int, hand: Sequence[Card], way: Lay, tables: Tables) -> int:
    """The fewest cards that stay in hand after laying down this way and adding."""
    rest = Counter(hand) - Counter(chain(*way.groups))
    groups = tuple(map(make_group, LEVELS[level], way.groups))
    return cards_left(tuple(rest.elements()), (*tables, groups))


def _lay_of(level: int, fills: Sequence[Fill]) -> Lay:
    """The move that lays down these natural cards, with jokers in the gaps."""
    groups = (in_slots(need, *fill) for need, fill in zip(LEVELS[level], fills, strict=True))
    return Lay(tuple(tuple(card or JOKER for card in group) for group in groups))


def _complete_groups(need: Need, held: int, jokers: int) -> Iterator[tuple[Fill, int]]:
    """Each different group that can be made, with the number of jokers in it."""
    fewest = max(need.size - jokers, 1)
    for fit, key in keys_by_fit(need, held):
        if fit < fewest:
            return
        if need.kind is RUN:
            gap = [0] if jokers else []
            ranks = [bits(distinct(held) & rank) + gap for rank in OF_HEIGHT[key : key + need.size]]
            for choice in map(sum, product(*ranks)):
                if choice.bit_count() >= fewest:
                    yield (key, choice), need.size - choice.bit_count()
            continue
        cards = fitting(need, key, held)
        for naturals in range(fit, fewest - 1, -1):
            for choice in dict.fromkeys(map(sum, combinations(cards, naturals))):
                yield (key, choice), need.size - naturals
