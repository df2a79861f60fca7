import re
from datetime import date

import pytest
from django.template.loader import render_to_string
from django.utils import translation

from cardsite.calendar.months import Month
from cardsite.cards import JOKER, PACK
from cardsite.cards.pips import pips
from cardsite.progress.choices import allowed_values
from cardsite.templatetags.cards import artwork, chip, face


@pytest.mark.parametrize("rank", range(1, 11))
def test_a_large_card_has_as_many_pips_as_its_rank(rank):
    upright, turned = pips(rank)
    places = {(x, y) for x, y, _ in upright} | {(100 - x, 140 - y) for x, y, _ in turned}
    assert len(places) == rank


def test_the_page_holds_every_picture_that_a_card_refers_to():
    drawn = "".join(face(card) + chip(card) for card in (*PACK, JOKER)) + artwork()
    assert set(re.findall(r'href="#([^"]+)"', drawn)) <= set(re.findall(r'id="([^"]+)"', artwork()))


@pytest.mark.parametrize("path", ["/", "/pyramid/archive/", "/levelx/archive/"])
def test_a_page_holds_the_pictures_that_it_shows(db, client, path):
    page = client.get(path).text
    assert set(re.findall(r'href="#([^"]+)"', page)) <= set(re.findall(r' id="([^"]+)"', page))


def test_the_defaults_are_those_of_the_release_and_silence():
    defaults = dict(setting.split(":")[:2] for setting in allowed_values().split())
    wanted = {"theme": "auto", "hand": "right", "motion": "normal", "sound": "off"}
    assert defaults.items() >= wanted.items()


@pytest.mark.parametrize(
    ("language", "weekday", "blanks"), [("en", "Sunday", 0), ("de", "Monday", 6)]
)
def test_a_month_starts_on_the_languages_first_day(language, weekday, blanks):
    month = Month(date(2026, 3, 1), date(2026, 1, 1), date(2026, 4, 1))
    with translation.override(language):
        assert f"{month.weekdays[0]:%A}" == weekday
        assert month.cells[0].count(None) == blanks


@pytest.mark.parametrize("path", ["/pyramid/archive/", "/levelx/daily/"])
def test_htmx_gets_an_archives_month_alone(db, client, path):
    page, month = client.get(path), client.get(path, headers={"HX-Request": "true"})
    assert month.text.strip().startswith('<div id="calendar"')
    assert month.text.strip() in page.text
    assert "HX-Request" in page["Vary"]


def test_a_link_gets_a_title_and_a_picture(db, client, settings):
    settings.CARDSITE_NAME = 'Al’s "Cards"'
    page = client.get("/pyramid/").text
    preview = dict(re.findall(r'<meta property="og:(\w+)" content="([^"]*)">', page))
    assert preview["title"] == "Pyramid solitaire"
    assert preview["site_name"] == "Al’s &quot;Cards&quot;"
    assert preview["image"].startswith("http://testserver/")
    assert client.get(preview["image"])["Content-Type"] == "image/jpeg"


def test_an_error_page_needs_no_host(client, settings):
    settings.ALLOWED_HOSTS = ["example.org"]
    assert "og:image" not in render_to_string("500.html")
    assert client.get("/", headers={"Host": "wrong.example"}).status_code == 400
