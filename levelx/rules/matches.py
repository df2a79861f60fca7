"""A match is a chain of rounds: each one's last position gives the next one's start."""

from levelx.rules.levels import Options
from levelx.rules.positions import SEATS, Ending, How, Position, Round


def first_round(seed: int, seats: int, options: Options, first_seat: int = 0) -> Round:
    if seats not in SEATS:
        raise ValueError(f"a table has {SEATS[0]} to {SEATS[-1]} seats, not {seats}")
    return Round(seed, 1, options, (options.levels[0],) * seats, (first_seat - 1) % seats)


def levels_reached(position: Position) -> tuple[int, ...]:
    """Each seat's lowest unmarked level. The match winner's is one past the last."""
    return tuple(
        level + bool(position.tables[seat]) + (position.ending == Ending(How.WENT_OUT, seat))
        for seat, level in enumerate(position.round.levels)
    )


def match_winner(position: Position) -> int | None:
    if position.ending and levels_reached(position)[position.seat] > _last_level(position):
        return position.seat
    return None


def next_round(position: Position) -> Round:
    """The round after one that has ended without a match winner."""
    if not position.ending or match_winner(position) is not None:
        raise ValueError("no round follows this position")
    seed, number, options, levels, dealer = position.round
    return Round(seed, number + 1, options, levels_reached(position), (dealer + 1) % len(levels))


def _last_level(position: Position) -> int:
    return position.round.options.levels[-1]
