import json

from cardsite.accounts import download
from cardsite.accounts.models import SavedGame, User
from cardsite.accounts.throttles import PASSWORD_CHECKS
from tests.cardsite.accounts.players import PASSWORD, Player, games_of, is_signed_in
from tests.cardsite.progress.records import match, won

WIN = won("2026-03-01")


def downloaded(player):
    return json.loads(player.client.get("/account/download/").getvalue())


def test_the_download_has_the_account_and_all_of_its_games(ada, bob, monkeypatch):
    monkeypatch.setattr(download, "BATCH", 2)
    ada.sync(WIN, match(number=1), match(number=2))
    content = downloaded(ada)
    assert (content["account"]["name"], content["account"]["email"]) == ("ada", "ada@example.org")
    assert content["games"] == [match(number=1), match(number=2), WIN]
    assert downloaded(bob)["games"] == []


def test_deleting_takes_the_password_and_leaves_nothing(ada, bob):
    ada.sync(WIN)
    bob.sync(match())
    assert "not your password" in ada.client.post("/account/delete/", {"password": "x"}).text
    assert games_of("ada") == [WIN]
    ada.client.post("/account/delete/", {"password": PASSWORD})
    assert [user.username for user in User.objects.all()] == ["bob"]
    assert SavedGame.objects.get().game_id == match()["id"]


def test_an_operator_cannot_delete_their_account_here():
    operator = Player("operator", is_staff=True)
    operator.client.post("/account/delete/", {"password": PASSWORD})
    assert is_signed_in(operator.client)


def test_a_new_password_signs_out_the_other_devices(ada, client):
    client.post("/account/sign-in/", {"username": "ada", "password": PASSWORD})
    change = {"password": "wrong", "new_password": "another good one"}
    ada.client.post("/account/password/", change)
    assert is_signed_in(client)
    ada.client.post("/account/password/", change | {"password": PASSWORD})
    assert (is_signed_in(ada.client), is_signed_in(client)) == (True, False)


def test_the_email_address_changes_only_with_the_password(ada):
    for password, expected in (("wrong", "ada@example.org"), (PASSWORD, "")):
        ada.client.post("/account/email/", {"email": "", "password": password})
        assert User.objects.get().email == expected


def test_guessing_at_a_signed_in_screen_is_throttled(ada):
    for _ in range(PASSWORD_CHECKS.most):
        ada.client.post("/account/email/", {"password": "wrong"})
    assert ada.client.post("/account/delete/", {"password": PASSWORD}).status_code == 429
