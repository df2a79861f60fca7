import pytest

from levelx.bots import bot_move
from levelx.rules.positions import Phase
from levelx.rules.rounds import play
from tests.levelx.examples import position

NEAR = "9c 9d 9s 4h 5c 6d Qh Qs Ks 2d"
DOWN = "9c 9d 9s / 5h 6c 7c 8d"


def choices(*args, **kwargs):
    """Everything that greedy does here, as its ties fall."""
    starts = [position(*args, seed=seed, **kwargs) for seed in range(60)]
    return {str(bot_move("greedy", start)) for start in starts}


@pytest.mark.parametrize(
    ("piles", "expected"),
    [
        (("7h", "Jc"), {"take:0"}),
        (("7h", "3c"), {"take:0", "take:1"}),
        (("7h", "X"), {"take:1"}),
        (("9h", "7h Jc"), {"take"}),
    ],
)
def test_it_takes_a_piles_card_only_if_that_lowers_missing(piles, expected):
    assert choices(NEAR, piles=piles, phase=Phase.TAKE) == expected


def test_once_down_it_takes_a_card_that_can_be_added():
    assert choices("Kh 2d", mine=DOWN, piles=("Ks", "4c"), phase=Phase.TAKE) == {"take:1"}
    assert choices("Kh 2d", mine=DOWN, piles=("Ks", "3c"), phase=Phase.TAKE) == {"take"}


def test_it_lays_down_at_once_in_the_way_that_leaves_fewest_cards():
    chosen = choices("2h 5h 7h 9h Jh Kh 2s 5s 7s 9s 3d", 3)
    assert all(move.startswith("lay:") and move.count("h") == 4 for move in chosen)


def test_it_adds_to_runs_first_and_jokers_last():
    start, moves = position("X Qs 9h Tc 2d Kd", mine=DOWN, rival_level=3, theirs="2s 6s 9s As"), []
    while start.seat == 0:
        moves.append(bot_move("greedy", start))
        start = play(start, moves[-1])
    assert list(map(str, moves[:3])) == ["add:9h:0.1:high", "add:Tc:0.1:high", "add:Qs:1.0"]
    assert str(moves[3]).startswith("add:X:0.1")


def test_it_discards_any_card_that_keeps_missing_lowest_but_not_a_joker():
    spare = {f"discard:{card}" for card in ("2c", "3d", "4s", "9c", "Jd", "Ks")}
    assert choices("2h 5h 7h 9h X 2c 3d 4s 9c Jd Ks", 10) == spare


def test_it_discards_a_joker_when_forced():
    assert choices("X X", mine=DOWN, phase=Phase.JUST_LAID, add_next_turn=True) == {"discard:X"}
