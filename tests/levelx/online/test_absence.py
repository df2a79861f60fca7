"""People who walk away: presence, the turn clock, stand-ins and the host's role."""

import re

import pytest

from levelx.bots import bot_move
from levelx.online import rows
from levelx.online.models import Presence
from levelx.online.presence import attend
from levelx.tasks import sweep_tables
from tests.levelx.online.players import gather, play_until

CLOCK = ["choose:clock:30"]


def pages(*people, name="page"):
    return [(person.table, f"{person.fact('badge')}.{name}") for person in people]


def table_of(person):
    return rows.read(person.table)


def here(person):
    return [seat.name for seat in table_of(person).seats if seat.is_here]


def sit(get, *names, first=(), start=True):
    """Everyone has a stream, and nothing else holds them present."""
    people = gather(get, *names, first=first, start=False)
    attend(pages(*people), ())
    if start:
        people[0].do("start")
    return people


def test_a_person_is_present_until_their_last_page_goes(get, wait):
    ana, bo = sit(get, "Ana", "Bo")
    attend(pages(bo, name="other"), pages(bo))
    assert here(ana) == ["Ana", "Bo"]
    attend((), pages(bo, name="other"))
    ana.look()
    assert here(ana) == ["Ana"]
    assert 'data-presence="away"' in ana.text


@pytest.mark.parametrize("start", [False, True])
def test_a_viewer_is_present_to_themself_before_their_page_has_said_so(get, start):
    ana, bo = gather(get, "Ana", "Bo", start=start)
    onlooker = ana.guest()
    shown = [
        dict(re.findall(r'>(Ana|Bo)<.*?data-presence="(\w+)"', page.text, re.DOTALL))
        for page in (bo, onlooker)
    ]
    assert [page["Bo"] for page in shown] == ["here", "away"]


def test_a_killed_process_leaves_no_ghost(get, wait):
    ana, _bo = sit(get, "Ana", "Bo")
    wait(51)
    sweep_tables()
    assert (here(ana), Presence.objects.count()) == ([], 0)


def test_a_page_that_polls_is_present_too(get, wait):
    ana, bo = gather(get, "Ana", "Bo", start=False)
    bo.look(present="page")
    assert here(ana) == ["Bo"]
    assert bo.look(news="", present="page").status == 204
    wait(21)
    ana.look(present="page")
    assert here(ana) == ["Ana"]


def test_a_made_up_badge_makes_nobody_present(get, wait):
    [ana] = gather(get, "Ana", start=False)
    attend([(ana.table, "0" * 16 + ".x"), (ana.table, ""), ("gone", "0" * 16 + ".x")], ())
    assert here(ana) == []


def test_idle_tables_cost_no_query_of_their_own(get, wait, django_assert_num_queries):
    everyone = [person for _ in range(5) for person in sit(get, "Ana", "Bo")]
    with django_assert_num_queries(2):
        attend(pages(*everyone), ())


def test_when_the_clock_runs_out_steady_plays_until_the_seat_is_taken_back(get, wait):
    ana, bo = sit(get, "Ana", "Bo", first=CLOCK)
    steady = bot_move("steady", table_of(ana).position)
    wait(29)
    bo.look()
    assert (bo.steps, bo.fact("wake")) == ([], "1.0")
    wait(2)
    assert ana.send("take").status == 409
    bo.look()
    assert bo.steps[0].split()[1] == str(steady)
    assert "stands in" in bo.text
    bo.play_turn()
    assert bo.is_on_turn
    ana.do("back")
    bo.play_turn()
    ana.look()
    assert ana.is_on_turn


def test_the_sweep_enforces_a_deadline_that_nobody_looks_at(get, wait):
    ana, _bo = sit(get, "Ana", "Bo", first=CLOCK)
    wait(31)
    sweep_tables()
    assert table_of(ana).turn == 1


def test_undoing_does_not_wind_the_clock_back(get, wait):
    ana, _bo = sit(get, "Ana", "Bo", first=CLOCK)
    wait(20)
    ana.do("take:1")
    ana.do("undo")
    assert ana.fact("clock") == "10.0"


def test_with_nobody_present_the_table_waits(get, wait):
    ana, bo = sit(get, "Ana", "Bo", first=CLOCK)
    attend((), pages(ana, bo))
    wait(3 * 86_400)
    sweep_tables()
    attend(pages(bo), ())
    bo.look()
    assert (bo.steps, bo.fact("clock")) == ([], "30.0")


def test_stand_ins_do_not_play_a_match_out_among_themselves(get, wait):
    ana, bo = sit(get, "Ana", "Bo")
    bo.do("stand_in:1")
    ana.do("stand_in:0")
    assert table_of(ana).position.turns == 0
    assert not ana.is_on_turn
    bo.do("back")
    assert bo.is_on_turn


def test_the_others_can_ask_for_a_stand_in_only_after_a_wait(get, wait):
    ana, bo, cy = sit(get, "Ana", "Bo", "Cy")
    attend((), pages(ana))
    wait(19)
    assert bo.send("stand_in:0").status == 409
    assert "stand_in:0" not in bo.text
    wait(2)
    assert bo.send("stand_in:2").status == 409
    assert bo.guest().send("stand_in:0").status == 403
    cy.look()
    assert "stand_in:0" in cy.text
    cy.do("stand_in:0")
    assert table_of(ana).turn == 1


def test_someone_who_is_present_is_given_longer(get, wait):
    _ana, bo = sit(get, "Ana", "Bo")
    wait(59)
    assert bo.send("stand_in:0").status == 409
    wait(2)
    bo.do("stand_in:0")


def test_one_who_has_left_does_not_hold_up_the_next_round(get, wait):
    ana, bo = sit(get, "Ana", "Bo")
    bo.do("leave")
    assert play_until([ana], lambda person: person.fact("round") == "2").is_on_turn


def test_another_person_is_host_while_the_host_is_away(get, wait):
    ana, bo = sit(get, "Ana", "Bo", start=False)
    attend((), pages(ana))
    wait(45)
    attend(pages(bo), ())
    assert bo.send("bot:greedy").status == 403
    wait(16)
    bo.do("bot:greedy")
    attend(pages(ana), ())
    assert bo.send("bot:greedy").status == 403
    ana.look()
    ana.do("start")


def test_a_guest_who_arrives_first_is_not_host_at_once(get, wait):
    [ana] = gather(get, "Ana", start=False)
    wait(3600)
    bo = ana.guest("Bo")
    bo.look(present="page")
    assert not bo.has("host")
