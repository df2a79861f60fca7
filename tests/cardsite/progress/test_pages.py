import re
import struct

import pytest
from django.conf import settings

from cardsite.progress.choices import GROUPS
from tests.cardsite.accounts.players import Player

PUBLIC = [
    "/progress/",
    "/settings/",
    "/privacy/",
    "/offline/",
    "/manifest.webmanifest",
    "/worker.js",
]


@pytest.mark.parametrize("url", PUBLIC)
def test_a_page_is_the_same_for_everyone(db, client, django_assert_num_queries, url):
    player = Player("ada")
    with django_assert_num_queries(0):
        theirs, anyones = player.client.get(url), client.get(f"{url}?x=%00%ff")
    assert (theirs.status_code, theirs.content) == (200, anyones.content)
    assert not theirs.cookies
    assert "Cookie" not in theirs.get("Vary", "")


def test_the_manifests_icons_are_as_large_as_it_says(client):
    icons = client.get("/manifest.webmanifest").json()["icons"]
    assert {"192x192", "512x512"} <= {icon["sizes"] for icon in icons}
    for icon in icons:
        picture = client.get(icon["src"]).getvalue()
        assert "{}x{}".format(*struct.unpack(">II", picture[16:24])) == icon["sizes"]


def test_the_worker_keeps_all_that_the_offline_page_loads(client):
    page, worker = client.get("/offline/").text, client.get("/worker.js").text
    loaded = re.findall(r'(?:href|src)="(/static/[^"]+\.(?:css|js|svg))"', page)
    assert loaded
    assert [file for file in loaded if file not in worker] == []


def test_the_settings_page_offers_just_what_the_browser_knows():
    boot = (settings.ASSETS / "static/js/boot.js").read_text()
    known = {
        name: set(re.findall(r"\w+", values))
        for name, values in re.findall(r"(\w+): \[(.*)\]", boot)
    }
    assert known == {each.name: set(each.choices) for _, group in GROUPS for each in group}
