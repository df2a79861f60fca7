"""The waiting room, and seats that change hands."""

import pytest

from levelx.online import rows
from levelx.online.models import TableRow
from tests.levelx.online.players import Player, gather


def names(person):
    return [seat.name or seat.bot for seat in rows.read(person.table).seats]


def test_the_host_sees_people_arrive_and_arranges_the_table(get):
    ana, bo, _cy = gather(get, "Ana", "Bo", "Cy", start=False)
    assert "Cy" in ana.text
    for move in ("bot:expert", "remove:1", "choose:jokers:on", "choose:clock:60", "start"):
        ana.do(move)
    table = rows.read(ana.table)
    assert names(ana) == ["Ana", "Cy", "expert"]
    assert (table.position.round.options.jokers, table.choices.clock) == (True, 60)
    assert len(ana.hand) == 10
    assert bo.send("take").status == 403


def test_a_full_match_proposes_the_house_rule(get):
    [ana] = gather(get, "Ana", first=["choose:short:off"], start=False)
    assert rows.read(ana.table).choices.options == (False, False, True)


def test_one_person_cannot_start(get):
    [ana] = gather(get, "Ana", start=False)
    assert ana.send("start").status == 409
    assert "at least two" in ana.fact("refusal")


def test_creating_or_joining_twice_does_it_once(get):
    ana, bo = gather(get, "Ana", "Bo", start=False)
    ana.create("Ana")
    bo.do("join:Bo")
    assert (TableRow.objects.count(), names(ana)) == (1, ["Ana", "Bo"])


def test_of_two_who_take_the_last_seat_at_once_one_is_told(get, monkeypatch):
    [ana] = gather(get, "Ana", first=["bot:greedy"] * 4, start=False)
    bo, cy = ana.guest(), ana.guest()
    save = rows._save

    def overtaken(table):
        monkeypatch.setattr(rows, "_save", save)
        cy.do("join:Cy")
        return save(table)

    monkeypatch.setattr(rows, "_save", overtaken)
    assert bo.send("join:Bo").status == 409
    assert bo.fact("refusal") == "Every seat is taken. You can still watch."
    assert names(ana)[5:] == ["Cy"]


@pytest.mark.parametrize(
    ("name", "words"),
    [(" ANA ", "has that name"), ("\u200b \u202e", "Type your name"), ("x" * 25, "at most 24")],
)
def test_a_name_that_cannot_be_told_apart_is_refused(get, name, words):
    [ana] = gather(get, "Ana", start=False)
    guest = ana.guest()
    assert guest.send(f"join:{name}").status == 409
    assert words in guest.fact("refusal")


def test_whoever_comes_late_cannot_sit_down(get):
    late = gather(get, "Ana", "Bo")[0].guest()
    assert late.send("join:Cy").status == 409
    assert late.fact("refusal") == "The match has already begun."


def test_when_the_host_leaves_another_person_is_host_at_once(get):
    ana, bo = gather(get, "Ana", "Bo", first=["bot:greedy"], start=False)
    ana.do("leave")
    bo.look()
    assert bo.has("host")
    assert names(bo) == ["Bo", "greedy"]
    bo.do("leave")
    assert bo.guest("Cy").has("host")


def test_leaving_a_match_kills_the_secret_and_leaves_a_stand_in(get):
    ana, bo = gather(get, "Ana", "Bo")
    ana.do("leave")
    assert ana.hand == []
    bo.look(present="page")
    assert bo.has("host")
    assert bo.is_on_turn
    assert ana.send("back").status == 403


def claim(newcomer, seat):
    newcomer.do(f"claim:{seat}")
    return newcomer.text.partition("Your code is ")[2][:4]


def test_the_host_hands_back_a_lost_seat_and_the_old_secret_dies(get):
    ana, bo, cy = gather(get, "Ana", "Bo", "Cy")
    hand, again = bo.hand, ana.guest()
    code = claim(again, 1)
    assert again.hand == []
    assert cy.send(f"hand:1:{code}").status == 403
    assert code not in cy.text.partition('id="company"')[2].partition(">")[2]
    ana.look()
    assert f'data-send="hand:1:{code}"' in ana.text
    ana.do(f"hand:1:{code}")
    for person in (again, bo, cy):
        person.look()
    assert (again.hand, bo.hand) == (hand, [])
    assert bo.send("react:wave").status == 403
    assert "Bo’s seat was handed to another browser." in cy.text


def test_a_seat_goes_only_to_the_asker_whose_code_the_host_saw(get):
    ana, bo = gather(get, "Ana", "Bo")
    code = claim(Player(get, ana.table, "1" * 32), 1)
    claim(Player(get, ana.table, "2" * 32), 1)
    assert ana.send(f"hand:1:{code}").status == 409
    bo.look()
    assert len(bo.hand) == 10


def test_a_seats_holder_can_refuse_a_claim(get):
    ana, bo = gather(get, "Ana", "Bo")
    code = claim(ana.guest(), 1)
    bo.do(f"deny:1:{code}")
    assert ana.send(f"hand:1:{code}").status == 409


def test_nobody_gets_a_second_seat_or_a_bots(get):
    ana, _bo = gather(get, "Ana", "Bo", first=["bot:greedy"])
    assert ana.send("claim:1").status == 409
    assert ana.guest().send("claim:2").status == 409
