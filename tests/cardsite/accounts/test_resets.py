import re

from django.test import Client

from cardsite.accounts.throttles import RESET_MAILS, RESETS
from tests.cardsite.accounts.players import is_signed_in, make_user


def ask(client, email="ada@example.org"):
    return client.post("/account/reset/", {"email": email}, follow=True)


def test_a_mailed_link_sets_a_new_password_once(client, ada, mailoutbox):
    ask(client, "ADA@example.org")
    link = re.search(r"http://testserver(\S+)", mailoutbox[0].body)[1]
    form = client.get(link).url
    assert "too short" in client.post(form, {"new_password": "x"}).text
    client.post(form, {"new_password": "another good one"})
    ada.user.refresh_from_db()
    assert ada.user.check_password("another good one")
    assert not is_signed_in(ada.client)
    assert "no longer works" in Client().get(link).text


def test_the_reply_does_not_tell_who_has_an_account(ada, mailoutbox):
    make_user("operator", email="operator@example.org", is_staff=True)
    for address in ("ada@example.org", "nobody@example.org", "operator@example.org"):
        assert "If an account has that address" in ask(Client(), address).text
    assert [mail.to for mail in mailoutbox] == [["ada@example.org"]]


def test_one_mailbox_cannot_be_flooded_from_many_addresses(ada, mailoutbox):
    replies = [ask(Client(REMOTE_ADDR=f"127.0.0.{n + 1}")) for n in range(RESET_MAILS.most + 1)]
    assert (replies[-1].status_code, len(mailoutbox)) == (429, RESET_MAILS.most)


def test_one_address_cannot_try_many_mailboxes(client):
    replies = [ask(client, f"{n}@example.org") for n in range(RESETS.most + 1)]
    assert [reply.status_code for reply in replies] == [200] * RESETS.most + [429]


def test_a_site_without_mail_says_so(client, settings):
    settings.CARDSITE_EMAIL = False
    assert "sends no email" in ask(client).text
