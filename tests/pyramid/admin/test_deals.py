import html
import re

import pytest

from cardsite.cards import write_cards
from pyramid.models import Deal, Job
from pyramid.pools.days import deal_of
from pyramid.pools.swaps import pin
from pyramid.rules.levels import Level
from tests.pyramid.admin.pages import ADMIN, words
from tests.pyramid.factories import make_deal, put_on_day, stock_pools

DEALS = f"{ADMIN}/deal"
pytestmark = pytest.mark.django_db


def listed(client, **query):
    return list(client.get(f"{DEALS}/", query).context["cl"].result_list)


def test_deals_are_filtered_by_level_status_and_par(admin_client):
    active, spare = make_deal(slot=0), make_deal(Level.HARD, par_line="draw")
    retired = make_deal(retired=True)
    assert listed(admin_client, status="active") == [active]
    assert listed(admin_client, status="reserve") == listed(admin_client, par="found") == [spare]
    assert listed(admin_client, status="retired") == [retired]
    assert listed(admin_client, level__exact="easy") == [active, retired]


def test_a_deal_is_found_however_it_is_named(clock, admin_client):
    stock_pools(slots=5, reserve=0)
    deal = put_on_day(clock.day())
    cards = write_cards(deal.cards)
    for term in (
        deal.pk,
        clock.day(),
        deal.code,
        deal.code[:12],
        f"https://example.org/pyramid/deal/{deal.code}/",
        cards.upper().replace("T", "10"),
        cards[:29].replace(" ", ", "),
    ):
        assert listed(admin_client, q=term) == [deal], term
    assert listed(admin_client, q=deal.code[:12].swapcase()) == []


def test_a_deal_shows_its_days_its_cards_and_links_that_play_it(clock, admin_client):
    make_deal(slot=30)
    deal = deal_of(Level.EASY, clock.day())
    page = admin_client.get(f"{DEALS}/{deal.pk}/change/")
    assert "Last served: March 10, 2027 Next day: April 13, 2028" in words(page)
    assert page.text.count('class="card"') == 52
    links = re.findall(r'href="(/pyramid/deal/[^"]+)"', page.text)
    assert [admin_client.get(html.unescape(link)).status_code for link in links] == [200, 200]


def test_retiring_queues_a_refill_and_restoring_returns_the_deal(admin_client):
    stock_pools(levels=[Level.EASY])
    deal = Deal.objects.get(slot=100)
    assert "Retired 1 deal" in words(admin_client.post(f"{DEALS}/{deal.pk}/retire/", follow=True))
    assert [(job.kind, job.level, job.total) for job in Job.objects.all()] == [("fill", "easy", 1)]
    assert "took its slot" in words(admin_client.get(f"{DEALS}/{deal.pk}/history/"))
    admin_client.post(f"{DEALS}/{deal.pk}/restore/")
    deal.refresh_from_db()
    assert (deal.retired, deal.slot) == (False, None)


def test_retiring_many_stops_where_the_reserve_runs_out(admin_client):
    stock_pools(slots=10, reserve=3, levels=[Level.EASY])
    chosen = Deal.objects.exclude(slot=None).values_list("pk", flat=True)
    action = {"action": "retire_deals", "_selected_action": list(chosen)}
    page = words(admin_client.post(f"{DEALS}/", action, follow=True))
    assert "Retired 3 deals" in page
    assert "No deal in the reserve can take over" in page
    assert Deal.objects.exclude(slot=None).count() == 10


def test_no_deal_can_be_edited_and_only_a_retired_unserved_one_deleted(clock, admin_client):
    served, active = put_on_day(clock.day(), retired=True), make_deal(slot=5)
    unused = make_deal(retired=True)
    for deal in (served, active, unused):
        assert admin_client.post(f"{DEALS}/{deal.pk}/change/", {"level": "hard"}).status_code == 403
        admin_client.post(f"{DEALS}/{deal.pk}/delete/", {"post": "yes"})
    everything = {"action": "delete_selected", "_selected_action": [active.pk], "post": "yes"}
    admin_client.post(f"{DEALS}/", everything)
    assert set(Deal.objects.filter(level="easy")) == {served, active}


def test_a_deal_is_found_as_the_calendar_names_it_even_on_an_unwritten_day(clock, admin_client):
    easy, hard = make_deal(slot=130), make_deal(Level.HARD, slot=130)
    day = clock.day(100)
    for term in (f"Easy {easy.pk}", str(easy), f"#{easy.pk}", "easy", f"{day} Easy"):
        assert listed(admin_client, q=term) == [easy], term
    assert listed(admin_client, q=f"https://example.org/pyramid/hard/{day}/") == [hard]
    assert listed(admin_client, q=day) == listed(admin_client, q=f"{day:%B %d, %Y}") == [easy, hard]
    assert listed(admin_client, q=f"Hard {easy.pk}") == listed(admin_client, q="2001-01-01") == []


def test_retiring_names_the_pin_that_it_drops_and_twice_is_no_error(clock, admin_client):
    stock_pools(slots=40, levels=[Level.EASY])
    deal = make_deal()
    pin(deal, clock.day(5))
    assert "pin to March 15, 2027 goes" in words(admin_client.get(f"{DEALS}/{deal.pk}/change/"))
    first, second = (admin_client.post(f"{DEALS}/{deal.pk}/retire/", follow=True) for _ in "12")
    assert f"{deal} is no longer pinned to 2027-03-15." in words(first)
    assert [message.level_tag for message in second.context["messages"]] == ["success"]
