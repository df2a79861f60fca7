from datetime import UTC, datetime
from functools import partial

import pytest

from cardsite.calendar.days import first_day
from pyramid.models import Day, Deal
from pyramid.pools.days import deal_of, write_days
from pyramid.pools.swaps import RefusedError, pin, restore, retire
from pyramid.rules.levels import Level
from tests.pyramid.factories import make_deal, stock_pools
from tests.pyramid.operating import race

pytestmark = pytest.mark.django_db
TODAYS_SLOT = 30


@pytest.fixture(autouse=True)
def pool(db, clock):
    first_day()
    stock_pools(reserve=2, levels=[Level.EASY])


def due_in(days):
    return Deal.objects.get(slot=(TODAYS_SLOT + days) % 400)


def written(day):
    return Day.objects.get(date=day).deal


def reserve():
    return Deal.objects.filter(slot=None, retired=False)


def test_retiring_keeps_opened_days_and_gives_later_ones_a_reserve_deal(clock):
    write_days(clock.day(900))
    todays, spares = due_in(0), list(reserve())
    successor = retire(todays)
    assert successor in spares
    assert [written(clock.day(n)) for n in (0, 400, 800)] == [todays, successor, successor]
    assert (todays.retired, todays.slot, successor.slot) == (True, None, TODAYS_SLOT)


def test_retiring_keeps_an_opened_day_that_nobody_has_asked_for(clock):
    deal = due_in(-5)
    retire(deal)
    assert deal_of(Level.EASY, clock.day(-5)) == deal


def test_a_day_about_to_open_is_not_changed(clock):
    clock.now = datetime(2027, 3, 10, 9, 59, 59, tzinfo=UTC)
    tomorrows = due_in(1)
    retire(tomorrows)
    assert written(clock.day(1)) == tomorrows


def test_retiring_without_a_successor_changes_nothing():
    reserve().delete()
    deal = due_in(3)
    with pytest.raises(RefusedError, match="No deal in the reserve"):
        retire(deal)
    assert due_in(3) == deal


def test_a_restored_deal_takes_no_slot_that_would_bring_it_back_early():
    todays = due_in(0)
    retire(todays)
    reserve().delete()
    restore(todays)
    with pytest.raises(RefusedError):
        retire(due_in(399))
    assert retire(due_in(400)) == todays


def test_pinning_a_reserve_deal_sends_the_displaced_one_to_the_reserve(clock):
    write_days(clock.day(500))
    deal, displaced = make_deal(), due_in(10)
    pin(deal, clock.day(10))
    assert written(clock.day(10)) == written(clock.day(410)) == deal
    assert displaced in reserve()


def test_pinning_an_active_deal_hands_its_old_slot_to_a_reserve_deal(clock):
    write_days(clock.day(30))
    deal, displaced, spares = due_in(20), due_in(10), list(reserve())
    pin(deal, clock.day(10))
    assert written(clock.day(10)) == deal
    assert written(clock.day(20)) in spares
    assert displaced in reserve()


def test_a_pin_holds_for_a_day_that_is_not_written_yet(clock):
    deal = make_deal()
    pin(deal, clock.day(400))
    assert deal_of(Level.EASY, clock.day()) != deal
    clock.advance(days=400)
    assert deal_of(Level.EASY, clock.day()) == deal


def test_a_deal_may_be_pinned_exactly_400_days_after_it_was_served(clock):
    deal = due_in(-10)
    with pytest.raises(RefusedError, match=f"served on {clock.day(-10)}.*until {clock.day(390)}"):
        pin(deal, clock.day(389))
    pin(deal, clock.day(390))
    assert due_in(390) == deal


@pytest.mark.parametrize(
    ("days", "reason"), [(-99, "already opened"), (0, "already opened"), (401, "too far ahead")]
)
def test_a_pin_is_refused_with_the_reason(clock, days, reason):
    deal = make_deal()
    with pytest.raises(RefusedError, match=reason):
        pin(deal, clock.day(days))
    assert deal in reserve()


def test_a_retired_deal_cannot_be_pinned(clock):
    with pytest.raises(RefusedError, match="Restore it first"):
        pin(make_deal(retired=True), clock.day(5))


def test_nothing_is_pinned_into_a_pool_that_is_still_being_filled(clock):
    with pytest.raises(RefusedError, match="still being filled"):
        pin(make_deal(Level.HARD), clock.day(5))


@pytest.mark.django_db(transaction=True)
def test_racing_retirements_never_share_a_successor():
    successors = race(partial(retire, due_in(1)), partial(retire, due_in(2)))
    assert len(set(successors)) == 2
    assert Deal.objects.exclude(slot=None).count() == 400
