from collections import Counter

import pytest

from cardsite.cards import JOKER, PACK, parse_card, parse_cards, write_cards
from levelx.rules.chance import shuffled
from levelx.rules.groups import End
from levelx.rules.levels import Options
from levelx.rules.matches import first_round, levels_reached, match_winner, next_round
from levelx.rules.moves import Add, Discard, Take, parse_move
from levelx.rules.positions import Ending, How, Phase, deal
from levelx.rules.refusals import IllegalMoveError, Refusal
from levelx.rules.rounds import legal_moves, play, reveals
from tests.levelx.examples import after, position

READY = "9c 9d 9s 5h 6c 7c 8d 4s 3d 9h Kh"
LAY = "lay:9c,9d,9s/5h,6c,7c,8d"
DOWN = "9c 9d 9s / 5h 6c 7c 8d"


def refusal(start, moves):
    with pytest.raises(IllegalMoveError) as error:
        after(start, moves)
    return error.value


def test_a_deal_gives_ten_cards_each_and_starts_the_dealers_pile():
    start = deal(first_round(5, 3, Options(), first_seat=1))
    assert [len(hand) for hand in start.hands] == [10, 10, 10]
    assert [len(pile) for pile in start.piles] == [1, 0, 0]
    assert (start.seat, start.round.dealer, len(start.pack)) == (1, 0, 73)


def test_the_shuffle_does_not_depend_on_how_earlier_rounds_went():
    start = first_round(5, 2, Options(short=True))._replace(number=3)
    assert deal(start).hands == deal(start._replace(levels=(7, 5))).hands
    assert deal(start).hands != deal(start._replace(number=4)).hands


def test_every_order_is_as_likely_as_another():
    orders = Counter(shuffled("abc", seed) for seed in range(6000))
    assert len(orders) == 6
    assert all(900 < times < 1100 for times in orders.values())


@pytest.mark.parametrize("seats", [1, 7])
def test_a_table_has_two_to_six_seats(seats):
    with pytest.raises(ValueError, match="2 to 6 seats"):
        first_round(1, seats, Options())


def test_a_turn_takes_from_any_pile_and_discards_onto_ones_own():
    start = position("2c", piles=("3c 4c", "5c 6c"), phase=Phase.TAKE)
    assert after(start, "take:1 discard:2c").piles == (parse_cards("3c 4c 2c"), parse_cards("5c"))
    assert after(start, "take:0").hand == parse_cards("2c 4c")
    assert after(start, "take discard:2c").seat == 1


def test_history_shows_a_piles_card_but_not_the_packs():
    start = position("2c", piles=("", "6c"), phase=Phase.TAKE)
    assert after(start, "take:1").history[-1].taken == parse_card("6c")
    assert after(start, "take").history[-1].taken is None


def test_only_the_packs_card_and_a_buried_one_are_revealed():
    start = position("2c", piles=("4c", "5c 6c"), phase=Phase.TAKE)
    assert [reveals(start, move) for move in (Take(), Take(0), Take(1))] == [True, False, True]
    assert not reveals(after(start, "take"), parse_move("discard:2c"))


def test_an_empty_pack_is_remade_from_all_but_the_piles_top_cards():
    start = position("2c", pack="Ks", piles=("3c 4c 5c", "6c 7c"), phase=Phase.TAKE)
    remade = after(start, "take")
    assert sorted(remade.pack) == list(parse_cards("3c 4c 6c"))
    assert remade.piles == (parse_cards("5c"), parse_cards("7c"))
    assert remade.history[-1].reshuffled


def test_a_run_that_has_grown_takes_its_next_card():
    assert refusal(position(READY), f"{LAY} add:3d:0.1").details.ranks == (4, 9)
    grown = after(position(READY), f"{LAY} add:4s:0.1 add:3d:0.1 add:9h:0.1")
    assert write_cards(grown.tables[0][1].cards) == "3d 4s 5h 6c 7c 8d 9h"


def test_a_card_added_to_a_set_may_repeat_a_suit():
    assert len(after(position("9c 2c", mine=DOWN), "add:9c:0.0").tables[0][0].cards) == 4


def test_cards_go_onto_anyones_groups():
    start = position("Qs 2c", mine=DOWN, rival_level=3, theirs="2s 6s 9s As")
    assert after(start, "add:Qs:1.0").hand == parse_cards("2c")


def test_a_joker_stays_what_it_stood_for():
    low = after(position("X 4s 3s 2c", mine=DOWN), "add:X:0.1:low")
    assert low.tables[0][1].slots[0] == (JOKER, 4, None)
    assert refusal(low, "add:4s:0.1").reason is Refusal.NOT_NEXT_IN_RUN
    assert after(low, "add:3s:0.1").hand == parse_cards("4s 2c")


@pytest.mark.parametrize(
    ("level", "hand", "moves", "reason"),
    [
        (4, READY, "take", Refusal.ALREADY_TAKEN),
        (4, READY, "discard:Ah", Refusal.NOT_IN_HAND),
        (4, READY, "discard:Kh discard:2c", Refusal.TAKE_FIRST),
        (4, READY, "discard:Kh take:1", Refusal.EMPTY_PILE),
        (4, READY, "discard:Kh take:2", Refusal.NO_SUCH_PILE),
        (4, READY, "add:9h:0.0", Refusal.NOT_DOWN),
        (4, READY, "lay:9c,9d,9s", Refusal.WRONG_GROUP_COUNT),
        (4, READY, "lay:9c,9d,9s,9h/5h,6c,7c,8d", Refusal.WRONG_GROUP_SIZE),
        (4, READY, "lay:9c,9d,9s/6c,7c,8d,9s", Refusal.NOT_IN_HAND),
        (4, READY, "lay:9c,9d,Kh/5h,6c,7c,8d", Refusal.MIXED_RANKS),
        (4, READY, "lay:9c,9d,9s/4s,6c,7c,8d", Refusal.NOT_CONSECUTIVE),
        (4, "9c 9c 9s 5h 6c 7c 8d", "lay:9c,9c,9s/5h,6c,7c,8d", Refusal.SUIT_REPEATED),
        (4, "X X X 5h 6c 7c 8d", "lay:X,X,X/5h,6c,7c,8d", Refusal.ONLY_JOKERS),
        (4, "9c 9d 9s Ah 2c 3c 4d", "lay:9c,9d,9s/Ah,2c,3c,4d", Refusal.RUN_WRAPS),
        (4, "9c 9d 9s X 2c 3c 4d", "lay:9c,9d,9s/X,2c,3c,4d", Refusal.RUN_WRAPS),
        (4, "9c 9d 9s Qh Kc Ac X", "lay:9c,9d,9s/Qh,Kc,Ac,X", Refusal.RUN_WRAPS),
        (3, READY, "lay:9c,6c,7c,8d", Refusal.MIXED_SUITS),
        (3, "2c 3c 4c 5c 6d", "lay:2c,3c,4c,5c add:6d:0.0", Refusal.WRONG_SUIT),
        (4, READY, f"{LAY} {LAY}", Refusal.ALREADY_DOWN),
        (4, READY, f"{LAY} add:9h:1.0", Refusal.NO_SUCH_GROUP),
        (4, READY, f"{LAY} add:Kh:0.0", Refusal.WRONG_RANK),
        (4, READY, f"{LAY} add:4s:0.1:high", Refusal.NOT_NEXT_IN_RUN),
        (4, f"{READY} X", f"{LAY} add:X:0.1", Refusal.CHOOSE_END),
        (4, "9c 9d 9s 2c 3c 4d 5d X", "lay:9c,9d,9s/2c,3c,4d,5d add:X:0.1:low", "run_ends_there"),
        (3, "2c 3c 4c 5c 6d", "lay:2c,3c,4c,5c discard:6d take", Refusal.ROUND_OVER),
    ],
)
def test_a_refusal_gives_its_reason(level, hand, moves, reason):
    assert refusal(position(hand, level), moves).reason == reason


def test_the_house_rule_allows_adding_only_from_the_next_turn():
    laid = after(position(READY, add_next_turn=True, pack="2s 3s 5s"), LAY)
    assert refusal(laid, "add:9h:0.0").reason is Refusal.ADD_NEXT_TURN
    assert all(isinstance(move, Discard) for move in legal_moves(laid))
    assert len(after(laid, "discard:Kh take discard:5s take add:9h:0.0").hand) == 3


@pytest.mark.parametrize("last_move", ["discard:9h", "add:9h:0.0"])
def test_going_out_marks_a_second_level(last_move):
    out = after(position("9h", mine=DOWN, rival_level=3, theirs="2s 6s 9s As"), last_move)
    assert (out.ending, match_winner(out)) == (Ending(How.WENT_OUT, 0), None)
    assert next_round(out) == out.round._replace(number=2, levels=(6, 4), dealer=0)
    assert list(legal_moves(out)) == []


def test_a_round_ends_after_thirty_turns_each_with_no_extra_level():
    assert not after(position("2c 3c", mine=DOWN, turns=58), "discard:2c").ending
    ended = after(position("2c 3c", mine=DOWN, turns=59), "discard:2c")
    assert (ended.ending, levels_reached(ended)) == (Ending(How.TURN_LIMIT), (5, 4))
    assert after(position("2c", mine=DOWN, turns=59), "discard:2c").ending.how is How.WENT_OUT


def test_laying_down_the_last_level_wins_at_once():
    won = after(
        position("9c 9d 9s 2h 3h 7h Th Kh 4c", 8, short=True), "lay:9c,9d,9s/2h,3h,7h,Th,Kh"
    )
    assert (won.ending, match_winner(won)) == (Ending(How.LAST_LEVEL, 0), 0)
    with pytest.raises(ValueError, match="no round follows"):
        next_round(won)


def test_going_out_on_the_level_before_the_last_wins():
    start = position("2c", 10, mine="2h 3h 5h 7h Th Kh Ah")
    assert (match_winner(start), match_winner(after(start, "discard:2c"))) == (None, 0)


@pytest.mark.parametrize("phase", Phase)
@pytest.mark.parametrize("mine", ["", DOWN])
def test_legal_moves_are_the_moves_that_play_accepts(phase, mine):
    start = position(
        "9h 4s X 2s Kh", mine=mine, phase=phase, piles=("", "2c"), theirs="Kc Kd Ks / 2h 3h 4h 5h"
    )
    cards = (*PACK, JOKER)
    moves = [Take(), *map(Take, range(3)), *map(Discard, cards)]
    moves += [Add(card, seat, 0) for card in cards for seat in range(3)]
    moves += [Add(card, seat, 1, end) for card in cards for seat in range(3) for end in End]
    accepted = []
    for move in moves:
        try:
            play(start, move)
        except IllegalMoveError:
            continue
        accepted.append(move)
    assert sorted(map(str, legal_moves(start))) == sorted(map(str, accepted))


def test_legal_moves_include_each_way_to_lay_down():
    lays = [str(move) for move in legal_moves(position("2h 5h 9h Kh X", 3))][5:]
    assert len(lays) == 5
    assert all(after(position("2h 5h 9h Kh X", 3), lay).tables[0] for lay in lays)
