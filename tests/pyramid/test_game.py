"""Reading a game from its URL: deal codes and move lists."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardsite.cards import PACK
from pyramid.rules.codes import BadCodeError, parse_code, write_code
from pyramid.rules.levels import Level, in_band, level_of
from pyramid.rules.moves import parse_move, write_moves
from pyramid.table.game import BadGameError, read_game
from tests.pyramid.examples import OPEN

CODE = write_code(OPEN)
WORDS = st.sampled_from(["draw", "turn", "Kc", "6c+7c", "7d+6c", "2c+Jc", "X", "+", "6c+", "Kc+Kc"])


@given(st.permutations(PACK))
def test_a_code_spells_its_deal(deal):
    assert list(parse_code(write_code(deal))) == deal


@given(st.text(max_size=3), st.integers(0, 53), st.integers(0, 2))
def test_a_changed_code_is_refused_or_survives_a_rewrite(noise, at, cut):
    code = CODE[:at] + noise + CODE[at + cut :]
    try:
        deal = parse_code(code)
    except BadCodeError:
        return
    assert write_code(deal) == code


@given(st.lists(WORDS | st.text(max_size=6)).map(" ".join))
def test_any_moves_are_refused_or_survive_a_rewrite(text):
    try:
        game = read_game(CODE, text)
    except BadGameError as error:
        game = read_game(CODE, " ".join(text.split()[: error.good_moves]))
    assert read_game(CODE, write_moves(game.moves)) == game


def test_a_pair_has_one_spelling():
    assert str(parse_move("7c+6d")) == "6d+7c"


@pytest.mark.parametrize(
    ("positions", "level"),
    [
        (60, "easy"),
        (61, "medium"),
        (2000, "medium"),
        (2001, "hard"),
        (20000, "hard"),
        (20001, "expert"),
    ],
)
def test_level_boundaries(positions, level):
    assert level_of(positions) == level


@pytest.mark.parametrize(
    ("level", "wins"),
    [
        (Level.EASY, range(200, 401)),
        (Level.MEDIUM, range(60, 181)),
        (Level.HARD, range(4, 49)),
        (Level.EXPERT, range(2)),
    ],
)
def test_bands_in_wins_out_of_400(level, wins):
    assert [count for count in range(401) if in_band(level, count / 400)] == list(wins)
