from collections import Counter
from functools import partial

import pytest

from pyramid.models import Deal
from pyramid.pools import swaps
from pyramid.pools.filling import admit, search_for_deals, shortage, verified_deal
from pyramid.rules.levels import Level, in_band, level_of
from pyramid.rules.moves import parse_moves
from pyramid.rules.positions import is_won, replay
from pyramid.solving import Assessment
from tests.pyramid.factories import new_deal, stock_pools, winnable_deal
from tests.pyramid.operating import race

pytestmark = pytest.mark.django_db


def test_the_search_finds_just_the_deals_wanted_each_won_and_in_its_band():
    wanted = Counter(dict.fromkeys(Level, 2))
    deals = search_for_deals(wanted, seconds=600)
    assert Counter(deal.level for deal in deals) == wanted
    for deal in deals:
        assert is_won(replay(deal.cards, parse_moves(deal.line)))
        assert level_of(deal.positions) == deal.level
        assert in_band(deal.level, deal.casual_win_rate)


def test_a_line_that_stops_short_is_never_stored():
    cards, line = winnable_deal()
    with pytest.raises(ValueError, match="does not win"):
        verified_deal(Assessment(cards, tuple(line[:-1]), 30, 0.9))


def test_a_first_fill_takes_today_then_the_other_open_days_then_the_rest(clock):
    clock.advance(hours=6)  # tomorrow has opened in the east
    deals = [new_deal() for _ in range(425)]
    assert admit(deals) == 420
    assert [deal.slot for deal in deals[:420]] == [
        *[30, 31, *range(29, -1, -1)],
        *range(32, 400),
        *[None] * 20,
    ]
    assert shortage() == dict.fromkeys([Level.MEDIUM, Level.HARD, Level.EXPERT], 420)


def test_a_deal_found_twice_is_stored_once():
    first, second = new_deal(), new_deal()
    admit([first])
    assert admit([new_deal(code=first.code), second, new_deal(code=second.code)]) == 1


def test_a_resting_deal_does_not_count_towards_the_reserve(clock):
    stock_pools(levels=[Level.EASY])
    todays = Deal.objects.get(slot=30)
    swaps.retire(todays)
    swaps.restore(todays)
    clock.advance(days=398)
    assert shortage([Level.EASY]) == {Level.EASY: 1}
    clock.advance(days=1)
    assert not shortage([Level.EASY])


@pytest.mark.django_db(transaction=True)
def test_racing_fills_never_overfill_a_pool():
    stock_pools(slots=390, reserve=0, levels=[Level.EASY])
    added = race(*[partial(admit, [new_deal() for _ in range(25)]) for _ in range(4)])
    assert sum(added) == 30
    assert Deal.objects.exclude(slot=None).count() == 400
