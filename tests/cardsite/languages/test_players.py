"""Mails and online tables speak to each player in their own language."""

import re

from tests.cardsite.accounts.players import make_user
from tests.levelx.online.conftest import get  # noqa: F401
from tests.levelx.online.players import gather


def test_a_reset_mail_is_in_the_language_of_its_page(client, db, settings, mailoutbox):
    settings.CARDSITE_EMAIL = True
    user = make_user("ada")
    user.email = "ada@example.org"
    user.save()
    client.post("/de/account/reset/", {"email": user.email})
    [mail] = mailoutbox
    assert "Passwort" in mail.subject
    assert re.search(r"(?s)Öffne .*http://testserver/de/account/reset/", mail.body)


def test_each_seat_reads_its_own_language(get):  # noqa: F811
    ada, ben = gather(get, "Ada", "Ben")
    ben.get = lambda path, *rest: get(f"/de{path}", *rest)
    ben.look()
    (ada if ada.is_on_turn else ben).play_turn()
    english, german = ada.twin().text, ben.twin().text
    assert ("discarded" in english, "abgeworfen" in english) == (True, False)
    assert ("discarded" in german, "abgeworfen" in german) == (False, True)
