from datetime import UTC, datetime, time, timedelta

import pytest
from django.utils import timezone
from playwright.sync_api import expect

from cardsite.models import Calendar
from tests.browser.pyramid.table import Table
from tests.pyramid.examples import OPEN
from tests.pyramid.factories import put_on_day, winnable_deal

DAY = timedelta(days=1)


@pytest.mark.parametrize(
    ("zone", "shift"), [("Pacific/Kiritimati", 1), ("UTC", 0), ("Pacific/Pago_Pago", -1)]
)
def test_today_is_the_players_own_date(new_device, zone, shift):
    day = timezone.localdate() - 3 * DAY
    put_on_day(day + shift * DAY)
    page = new_device(timezone_id=zone)
    page.clock.set_fixed_time(datetime.combine(day, time(10, 30), UTC))
    page.goto("/pyramid/easy/", wait_until="commit")
    expect(page.locator("#board")).to_have_attribute("data-day", str(day + shift * DAY))


def test_a_tab_left_overnight_keeps_its_date_and_offers_the_new_deal(page):
    day = timezone.localdate() - 2 * DAY
    put_on_day(day + DAY, cards=OPEN)
    deal, line = winnable_deal()
    page.clock.install(time=datetime.combine(day, time(23, 50), UTC))
    table = Table(page, deal, day).open()
    table.play(*line[:2])
    page.clock.fast_forward("08:00:00")
    expect(page.locator("#notices")).to_contain_text("A new day has begun")

    table.play(*line[2:])
    expect(page.locator("#won-streak")).to_have_text("1")
    saved = table.saved()
    assert (saved["day"], saved["onDay"]) == (str(day), True)
    table.button("Play today’s deal").click()
    expect(table.board).to_have_attribute("data-day", str(day + DAY))


def test_a_wrong_clock_is_named_and_the_sites_day_offered(page):
    table = Table(page, OPEN)
    page.clock.set_fixed_time(datetime.combine(table.day + 400 * DAY, time(12), UTC))
    page.goto("/pyramid/easy/", wait_until="commit")
    expect(page.locator("main")).to_contain_text("clock is wrong")
    page.get_by_role("link", name="Play the deal of").click()
    expect(table.board).to_have_attribute("data-day", str(table.day))


@pytest.mark.parametrize(
    ("zone", "start"),
    [
        ("America/New_York", "2027-03-13T17:00Z"),  # a day of 23 hours
        ("America/Santiago", "2027-04-03T15:00Z"),  # midnight falls back to 23:00
        ("America/Havana", "2027-03-13T17:00Z"),  # midnight is skipped
        ("Australia/Lord_Howe", "2027-04-03T02:00Z"),  # half an hour
        ("America/St_Johns", "2010-11-06T15:00Z"),  # 00:01 fell back into the day before
    ],
)
def test_the_day_advances_once_for_each_local_date(new_device, zone, start):
    start = datetime.fromisoformat(start)
    page = new_device(timezone_id=zone)
    page.clock.install(time=start)
    page.goto("/pyramid/rules/")
    page.evaluate(
        """async () => {
            window.begun = [];
            (await import("/static/js/shared/days.js")).onNewDay(day => begun.push(day));
        }"""
    )
    for _ in range(2 * 48):
        page.clock.fast_forward("30:00")
    assert page.evaluate("begun") == [str(start.date() + DAY), str(start.date() + 2 * DAY)]


def test_the_archive_hides_dates_after_the_players(page):
    day = timezone.localdate().replace(day=1) - 2 * DAY
    Calendar.objects.create(pk=1, first_day=day - 5 * DAY)
    page.clock.set_fixed_time(datetime.combine(day, time(12), UTC))
    page.goto(f"/pyramid/archive/?month={day:%Y-%m}")
    expect(page.locator(f'[data-date="{day}"]')).to_have_attribute("aria-current", "date")
    expect(page.locator(f'[data-date="{day}"] a').first).to_be_visible()
    expect(page.locator(f'[data-date="{day + DAY}"] a').first).to_be_hidden()
    expect(page.locator("[rel=next]")).to_be_hidden()
