"""Slow, plain answers that share no code with the finder, and hands to ask them about."""

import random
from functools import cache
from itertools import combinations

from cardsite.cards import JOKER, PACK, SUITS
from levelx.rules.levels import LEVELS

ORDER = [*range(2, 14), 1]


def hands(seed, count, sizes):
    """Hands from a few ranks and suits, so that groups compete and cards come twice."""
    rng = random.Random(seed)
    for _ in range(count):
        width = rng.choice([3, 5, 8, 13])
        ranks = (ORDER * 2)[(low := rng.randrange(13)) : low + width]
        suits = rng.sample(SUITS, rng.choice([2, 3, 4, 4]))
        cards = [card for card in PACK if card.rank in ranks and card.suit in suits] * 2
        size = rng.choice(sizes)
        jokers = min(rng.choice([0, 0, 0, 1, 1, 2, 3, 4]), size)
        yield tuple(rng.sample(cards, size - jokers) + [JOKER] * jokers)


@cache
def could_grow_into(need, cards):
    naturals = [card for card in cards if card != JOKER]
    if len(cards) == need.size and not naturals:
        return False
    suits, places = {card.suit for card in naturals}, {ORDER.index(card.rank) for card in naturals}
    if need.kind == "suit":
        return len(suits) <= 1
    if need.kind == "set":
        return len(places) <= 1 and len(suits) == len(naturals)
    return len(places) == len(naturals) and (not places or max(places) - min(places) < need.size)


def choices(need, hand, size):
    for chosen in set(combinations(hand, size)):
        if could_grow_into(need, chosen):
            rest = list(hand)
            for card in chosen:
                rest.remove(card)
            yield chosen, tuple(rest)


def missing(level, hand):
    @cache
    def fewest(needs, hand):
        if not needs:
            return 0
        return min(
            needs[0].size - size + fewest(needs[1:], rest)
            for size in range(needs[0].size + 1)
            for _, rest in choices(needs[0], hand, size)
        )

    return fewest(LEVELS[level], tuple(sorted(hand)))


def arrangements(need, cards):
    if need.kind != "run":
        return [cards]
    by_rank = {card.rank: card for card in cards if card != JOKER}
    windows = [ORDER[low : low + need.size] for low in range(14 - need.size)]
    return [
        tuple(by_rank.get(rank, JOKER) for rank in window)
        for window in windows
        if set(by_rank) <= set(window)
    ]


def ways(needs, hand):
    if not needs:
        return [()]
    return [
        (group, *later)
        for chosen, rest in choices(needs[0], tuple(sorted(hand)), needs[0].size)
        for later in ways(needs[1:], rest)
        for group in arrangements(needs[0], chosen)
    ]
