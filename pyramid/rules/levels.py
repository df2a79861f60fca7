"""The four levels: which deals belong to each, and which of those a pool admits."""

from enum import StrEnum


class Level(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    EXPERT = "expert"


def level_of(positions: int) -> Level:
    """The level of a deal that the grading search wins after entering so many positions."""
    if positions <= 60:
        return Level.EASY
    if positions <= 2_000:
        return Level.MEDIUM
    return Level.HARD if positions <= 20_000 else Level.EXPERT


def in_band(level: Level, casual_win_rate: float) -> bool:
    """Whether the casual player fares as the level promises."""
    match level:
        case Level.EASY:
            return casual_win_rate >= 0.5
        case Level.MEDIUM:
            return 0.15 <= casual_win_rate <= 0.45
        case Level.HARD:
            return 0.01 <= casual_win_rate <= 0.12
        case Level.EXPERT:
            return casual_win_rate < 0.005
