from datetime import timedelta

import pytest
from django.contrib.auth.models import Group
from django.utils import timezone

from cardsite.admin.groups import seed_groups
from cardsite.results.overview import remark
from cardsite.results.totals import Totals
from tests.cardsite.results.counters import fill
from tests.pyramid.factories import put_on_day

URL = "/admin/results/counter/"
BACKEND = "django.contrib.auth.backends.ModelBackend"
USUAL = [Totals(100, 80, 50)] * 3


@pytest.fixture
def operator(client, admin_user):
    client.force_login(admin_user, BACKEND)
    return client


def test_a_misgraded_deal_is_listed_first_beside_the_casual_player(operator):
    days = [timezone.localdate() - timedelta(days=ago) for ago in range(4)]
    for day, won in zip(days, (90, 85, 30, 95), strict=True):
        put_on_day(day, casual_win_rate=0.6)
        fill(day, 100, clean={15: won})
    fill(days[1], 7, game="levelx", deal="daily")
    fill(days[0] - timedelta(days=40), 1000)

    page = operator.get(URL)
    pyramid, levelx = page.context["sections"]
    easy = pyramid.levels[0]
    assert (easy.totals, easy.casual) == (Totals(400, 300, 300), pytest.approx(60))
    assert [(row.day, row.remark) for row in pyramid.deals[:2]] == [
        (days[2], "Harder than its level"),
        (days[0], ""),
    ]
    assert operator.get(pyramid.deals[0].url).status_code == 200
    assert levelx.levels[0].totals.begun == 7
    games = {column.day: column.games for column in page.context["columns"] if column.games}
    assert games == dict(zip(days, (100, 107, 100, 100), strict=True))
    assert "1,407 begun in 90 days" in operator.get(URL, {"days": 90}).text


def test_a_site_where_nobody_has_played_says_so(operator):
    assert "0 begun in 30 days" in operator.get(URL, {"days": "x"}).text


@pytest.mark.parametrize(
    ("deal", "level", "expected"),
    [
        (Totals(20, 12, 7), USUAL, ""),
        (Totals(200, 120, 70), USUAL, "Harder than its level"),
        (Totals(200, 170, 160), USUAL, "Easier than its level"),
        (Totals(10_000, 7500, 4500), USUAL, ""),
        (Totals(19, 0, 0), USUAL, ""),
        (Totals(50, 5, 2), [], "Harder than for the casual player"),
    ],
)
def test_a_deal_is_marked_only_for_a_gap_that_is_large_and_no_chance(deal, level, expected):
    assert remark(deal, 0.6, level) == expected


@pytest.mark.parametrize(("group", "may"), [("Pool managers", True), ("Content editors", False)])
def test_it_is_for_those_who_look_after_the_deals(client, django_user_model, group, may):
    seed_groups()
    user = django_user_model.objects.create_user("staff", is_staff=True)
    user.groups.add(Group.objects.get(name=group))
    client.force_login(user, BACKEND)
    assert client.get(URL).status_code == (200 if may else 403)
    assert (URL in client.get("/admin/").text) == may
