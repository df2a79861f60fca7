"""Matches between bots, for measuring them and for testing the rules."""

from collections.abc import Iterator, Sequence
from math import sqrt

from levelx.bots import Bot
from levelx.bots.view import view_of
from levelx.rules.chance import number
from levelx.rules.levels import Options
from levelx.rules.matches import first_round, match_winner, next_round
from levelx.rules.positions import Position, deal
from levelx.rules.rounds import play

Z_95 = 1.96


def positions(bots: Sequence[Bot], seed: int, options: Options) -> Iterator[Position]:
    """Every position of a match, from its first deal to the one that has a winner."""
    position = deal(first_round(seed, len(bots), options))
    yield position
    while match_winner(position) is None:
        if position.ending:
            position = deal(next_round(position))
        else:
            position = play(position, bots[position.seat](view_of(position)))
        yield position


def wins(bots: Sequence[Bot], matches: int, seed: int, options: Options) -> list[int]:
    """Each bot's wins. Every match has its own deals, and the bots move on one seat for it."""
    won = [0] * len(bots)
    for match in range(matches):
        order = [(seat + match) % len(bots) for seat in range(len(bots))]
        *_, last = positions([bots[index] for index in order], number(seed, match), options)
        won[order[last.seat]] += 1
    return won


def interval(won: int, matches: int) -> tuple[float, float]:
    """Wilson's 95% interval for a win rate."""
    middle = won + Z_95**2 / 2
    margin = Z_95 * sqrt(won * (matches - won) / matches + Z_95**2 / 4)
    low, high = ((middle + side * margin) / (matches + Z_95**2) for side in (-1, 1))
    return max(low, 0.0), min(high, 1.0)


def describe_wins(won: int, matches: int) -> str:
    low, high = interval(won, matches)
    return f"{won:,} of {matches:,} = {won / matches:.1%} (95% interval {low:.1%} to {high:.1%})"
