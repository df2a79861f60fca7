"""Who may reach what."""

import pytest
from django.contrib import admin
from django.contrib.auth.models import Permission
from django.test import Client
from django.urls import reverse

from cardsite.accounts.models import Tries, User
from tests.cardsite.accounts.players import PASSWORD, Player, games_of
from tests.cardsite.admin.forms import edit
from tests.cardsite.progress.records import begun, won

WIN = won("2026-03-01")
NOTHING = '{"v": 1, "cursor": 0, "changes": []}'
OWNERS = [f"/account/{name}/" for name in ("password", "email", "download", "delete")]
OPEN = [f"/account/{name}/" for name in ("sign-up", "sign-in", "sign-out", "reset", "reset/a/b")]
ROUTES = ["/account/", "/account/sync/", *OPEN, *OWNERS]


def test_two_players_keep_one_deal_apart(ada, bob):
    ada.sync(WIN)
    assert bob.sync(begun("2026-03-01"), base=1)["games"] == {}
    assert (games_of("ada"), games_of("bob")) == ([WIN], [begun("2026-03-01")])


def test_a_sync_needs_both_the_session_and_its_own_key(ada, bob):
    ada.sync(WIN)
    refusals = [bob.post(NOTHING, ada.key), ada.post(NOTHING, ""), ada.post(NOTHING, "é")]
    ada.client.logout()
    refusals.append(ada.post(NOTHING))
    assert [response.status_code for response in refusals] == [403] * 4


@pytest.mark.parametrize("url", OWNERS)
def test_a_visitor_is_sent_to_sign_in(client, url):
    assert client.get(url).url == client.post(url).url == "/account/sign-in/"


def test_forms_refuse_a_post_from_another_site(ada):
    client = Client(enforce_csrf_checks=True)
    client.cookies = ada.client.cookies
    for url in OPEN + OWNERS:
        assert client.post(url, {"password": PASSWORD}).status_code == 403, url


def test_a_player_reaches_no_page_of_the_admin(client):
    rank = {"is_staff": "on", "is_superuser": "on"}
    client.post("/account/sign-up/", {"username": "eve", "password": PASSWORD, **rank})
    assert not User.objects.get().is_staff
    names = [f"{m._meta.app_label}_{m._meta.model_name}_changelist" for m in admin.site._registry]
    for name in ("index", *names):
        assert client.get(reverse(f"admin:{name}")).url.startswith("/admin/login/")


def test_the_admin_counts_a_players_games_and_can_delete_the_account(ada):
    ada.sync(WIN)
    client = Player("root", is_staff=True, is_superuser=True).client
    assert 'field-saved_games">1<' in client.get("/admin/accounts/user/").text
    assert client.get("/admin/accounts/user/add/").status_code == 200
    assert WIN["code"] not in client.get(f"/admin/accounts/user/{ada.user.pk}/change/").text
    client.post(f"/admin/accounts/user/{ada.user.pk}/delete/", {"post": "yes"})
    assert not User.objects.filter(username="ada").exists()


def test_the_admin_gives_nobody_a_players_name_in_another_case(admin_client, ada):
    player = Player("Émile").user
    passwords = {"password1": PASSWORD, "password2": PASSWORD}
    for path in ("add", f"{ada.user.pk}/change"):
        reply = edit(admin_client, f"/admin/accounts/user/{path}/", username="émile", **passwords)
        assert "Another user has that name" in reply.text
    edit(admin_client, f"/admin/accounts/user/{player.pk}/change/", username="ÉMILE")
    assert User.objects.get(folded_name="émile").username == "ÉMILE"


def test_an_operator_who_looks_after_players_cannot_gain_rank(ada):
    root = Player("root", is_staff=True, is_superuser=True).user
    helper = Player("helper", is_staff=True)
    helper.user.user_permissions.add(Permission.objects.get(codename="change_user"))
    fields = {"username": "ada2", "is_active": "on", "is_superuser": "on"}
    helper.client.post(f"/admin/accounts/user/{ada.user.pk}/change/", fields)
    assert not User.objects.get(username="ada2").is_superuser
    assert helper.client.get(f"/admin/accounts/user/{root.pk}/password/").status_code == 403


def test_with_accounts_off_every_route_is_gone_and_nothing_links_to_one(ada, settings):
    settings.CARDSITE_ACCOUNTS = False
    for url in ROUTES:
        assert ada.client.get(url).status_code == ada.client.post(url).status_code == 404
    for url in ("/progress/", "/settings/", "/privacy/"):
        assert 'href="/account/' not in ada.client.get(url).text


def test_no_account_reply_may_be_cached(ada):
    for url in ROUTES:
        assert "no-store" in ada.client.get(url)["Cache-Control"], url


@pytest.mark.parametrize(
    "value", ["", "\0", "a\r\nBcc: b@example.org", "💥" * 5000, "' OR 1=1 --"], ids=len
)
def test_bad_values_break_no_route(ada, client, value):
    fields = dict.fromkeys(("username", "password", "new_password", "email", "stay"), value)
    for url in ROUTES:
        if url != "/account/sign-out/":
            Tries.objects.all().delete()
            assert client.post(url, fields).status_code < 500, url
            assert ada.client.post(url, fields).status_code < 500, url
    for user_id in ("OTk5OTk5OTk5OTk5OTk5OTk5OTk5OTk5", "AA", "%FF", "MQ"):
        assert "no longer works" in client.get(f"/account/reset/{user_id}/set-password/").text
