import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from levelx.rules.moves import MalformedMoveError, parse_move, parse_moves, write_moves
from levelx.rules.refusals import IllegalMoveError
from levelx.rules.rounds import play
from tests.levelx.examples import position

WORDS = ["take", "lay", "add", "discard", ":", ":", ",", "/", ".", "0", "1", "9", "X", "9c", "low"]


def test_moves_survive_a_write_and_reread():
    text = "take take:0 lay:9c,9d,9s/2h,X,4c,5d add:9h:1.0 add:X:0.1:low add:6c:0.1:high discard:Kh"
    assert write_moves(parse_moves(text)) == text


@pytest.mark.parametrize(
    "text",
    ["", "Take", "take:", "take:-1", "take:٣", "take\n", "lay:", "lay:9c,", "add:9h", "discard:1h"],
)
def test_other_text_is_malformed(text):
    with pytest.raises(MalformedMoveError):
        parse_move(text)


def test_a_huge_move_is_refused_with_a_short_message():
    with pytest.raises(MalformedMoveError) as error:
        parse_move("lay:" + "9c," * 100_000 + "9c")
    assert len(str(error.value)) < 50


@settings(derandomize=True, max_examples=300, deadline=None, database=None)
@given(
    st.text()
    | st.lists(st.sampled_from(WORDS)).map("".join)
    | st.from_regex(r"lay:(9[cds]|X)([,/]([2-59][cds]|X)){0,8}", fullmatch=True)
    | st.from_regex(r"add:(X|[69]c):[0-3]\.[0-3](:low|:high)?", fullmatch=True)
)
def test_any_text_is_malformed_or_illegal_or_played(text):
    try:
        move = parse_move(text)
    except MalformedMoveError:
        return
    assert str(move) == text
    for mine in ("", "9c 9d 9s / 2h 3c 4c 5d"):
        try:
            played = play(position("9c 9d 9s 2c 3c 4d 5s 6c X X", mine=mine), move)
        except IllegalMoveError:
            continue
        assert played.history[-1].move == move
