from datetime import timedelta

import pytest
from django.utils import timezone

from cardsite.calendar.days import first_day, last_open_day
from cardsite.content.seeding import seed_entries
from pyramid.rules.codes import write_code
from tests.pyramid.examples import OPEN
from tests.pyramid.factories import put_on_day, stock_pools

pytestmark = pytest.mark.django_db
DAY = timedelta(days=1)


def test_a_days_page_shows_its_deal_with_a_link_preview(client):
    today = timezone.localdate()
    put_on_day(today, "hard", OPEN)
    reply = client.get(f"/pyramid/hard/{today}/")
    assert f'data-code="{write_code(OPEN)}"' in reply.text
    assert '<meta property="og:title" content="Pyramid solitaire: Hard, ' in reply.text
    assert reply["Cache-Control"] == "no-cache"


def test_a_later_day_is_not_served_even_if_it_is_written(client):
    tomorrow = last_open_day() + DAY
    put_on_day(tomorrow, cards=OPEN)
    reply = client.get(f"/pyramid/easy/{tomorrow}/")
    assert (reply.status_code, reply["Cache-Control"]) == (404, "no-store")
    assert "has not begun anywhere yet" in reply.text
    # "Today's deal" would lead a device with a wrong clock straight back here.
    assert "clock is wrong" in reply.text
    assert f'href="/pyramid/easy/{timezone.localdate()}/"' in reply.text
    assert 'href="/pyramid/easy/"' not in reply.text


def test_a_day_before_the_first_says_when_the_archive_begins(client):
    reply = client.get(f"/pyramid/easy/{first_day() - DAY}/")
    assert reply.status_code == 404
    assert "The archive begins on" in reply.text


@pytest.mark.parametrize("path", ["easy/2026-02-30", "simple", "easyx/2026-01-01"])
def test_an_unknown_address_gets_the_sites_404(client, path):
    reply = client.get(f"/pyramid/{path}/")
    assert reply.status_code == 404
    assert "There is no page at this address." in reply.text


def test_a_cut_link_says_what_is_wrong(client):
    reply = client.get(f"/pyramid/deal/{write_code(OPEN)[:-3]}/")
    assert reply.status_code == 404
    assert "53 characters, not 50" in reply.text


def test_an_empty_slot_is_being_dealt_and_is_neither_cached_nor_an_error(client, caplog):
    reply = client.get(f"/pyramid/easy/{timezone.localdate()}/")
    assert (reply.status_code, reply["Cache-Control"]) == (503, "no-store")
    assert "being dealt" in reply.text
    assert "ERROR" not in caplog.text


def test_without_scripts_a_level_links_to_the_sites_own_date(client):
    assert f'href="/pyramid/expert/{timezone.localdate()}/"' in client.get("/pyramid/expert/").text


def test_the_archive_links_open_days_alone_in_one_query(client, django_assert_num_queries):
    stock_pools(slots=32, reserve=0)
    first, last = first_day(), last_open_day()
    with django_assert_num_queries(1):
        html = client.get("/pyramid/archive/", {"month": f"{last:%Y-%m}"}).text
    html += client.get("/pyramid/archive/", {"month": f"{first:%Y-%m}"}).text
    for day, linked in [(first - DAY, False), (first, True), (last, True), (last + DAY, False)]:
        assert (f"/pyramid/easy/{day}/" in html) == linked


@pytest.mark.parametrize("month", ["1999-01", "9999-12", "2026-13", "soon", "", "2026-W01"])
def test_a_month_outside_the_archive_is_a_404(client, month):
    assert client.get("/pyramid/archive/", {"month": month}).status_code == 404


def test_the_rules_page_has_controls_levels_tips_and_questions(client):
    seed_entries()
    html = client.get("/pyramid/rules/").text
    for words in ["<td>Escape</td>", "61 to 2,000", "Go slowly", "Do I need an account?"]:
        assert words in html
