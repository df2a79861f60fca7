import struct

import pytest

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


def test_the_sites_name_comes_from_the_setting(client, db, settings):
    settings.CARDSITE_NAME = "Club <7>"
    for url in ("/progress/", "/privacy/", "/account/", "/account/sign-up/"):
        page = client.get(url).text
        assert ("Club &lt;7&gt;" in page, "Cardsite" in page) == (True, False), url
