from itertools import permutations

import pytest

from cardsite.cards import parse_cards, write_cards
from levelx.rules.groups import make_group
from levelx.rules.levels import LEVELS
from levelx.rules.moves import Lay
from levelx.rules.refusals import IllegalMoveError, Refusal
from levelx.rules.runs import with_runs_in_order


def laid(run):
    _, cards = with_runs_in_order(Lay(((), parse_cards(run))), 4).groups
    return write_cards(make_group(LEVELS[4][1], cards).cards)


def orders(run):
    return {" ".join(order) for order in permutations(run.split())}


@pytest.mark.parametrize(
    "run", ["2c 3d X 5h", "2c 3d 4h X", "X Qh Kc Ac", "6c X X 9d", "X X X Ah", "7c 8c 9d Ts"]
)
def test_a_run_with_one_meaning_is_taken_in_any_order(run):
    assert {laid(order) for order in orders(run)} == {run}


@pytest.mark.parametrize(
    ("given", "meant"),
    [
        ("X 5c 6c 7c", "X 5c 6c 7c"),
        ("6c 5c 7c X", "5c 6c 7c X"),
        ("X 7c 6c 5c", "5c 6c 7c X"),
        ("X X 5c 7c", "X 5c X 7c"),
    ],
)
def test_a_spare_joker_stays_at_the_end_where_it_was_put(given, meant):
    assert laid(given) == meant


@pytest.mark.parametrize(
    ("run", "blamed"),
    [("9c Td Jh 2s", "2s"), ("4s 6c 7c 8d", "4s"), ("3c 4d X Ks", "Ks"), ("5c 6d 7h Ah", "Ah")],
)
def test_the_card_outside_the_run_is_blamed_in_any_order(run, blamed):
    for order in orders(run):
        with pytest.raises(IllegalMoveError) as refused:
            laid(order)
        assert str(refused.value.details.card) == blamed


@pytest.mark.parametrize(
    ("run", "reason"),
    [
        ("5c 6c X 7c", Refusal.PLACE_JOKER),
        ("2c 3c Kd Ah", Refusal.RUN_WRAPS),
        ("5c 6c 6d 7c", Refusal.NOT_CONSECUTIVE),
    ],
)
def test_other_runs_are_refused_for_their_own_reason(run, reason):
    with pytest.raises(IllegalMoveError) as refused:
        laid(run)
    assert refused.value.reason is reason


@pytest.mark.parametrize(("level", "cards"), [(3, "2s 5h 9h Kh"), (4, "2s 9c 9d")])
def test_the_odd_card_of_a_suit_or_set_is_blamed_even_if_it_comes_first(level, cards):
    with pytest.raises(IllegalMoveError) as refused:
        make_group(LEVELS[level][0], parse_cards(cards))
    assert str(refused.value.details.card) == "2s"
