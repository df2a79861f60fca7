"""One match, played on differently on two devices."""

import pytest
from playwright.sync_api import expect

from cardsite.calendar.days import first_day
from levelx.rules.moves import Take
from tests.browser.levelx.table import Table
from tests.browser.progress.doing import import_file, open_progress
from tests.cardsite.progress.records import progress_file
from tests.site.running import wait_until

QUESTION = "Which game goes on?"


@pytest.fixture
def daily(new_device):
    def open_on_a_new_device():
        table = Table(new_device())
        table.page.goto(f"/levelx/daily/{first_day()}/")
        return table.settle()

    return open_on_a_new_device


def bring(records, table):
    """In a second tab, so that the table stays open."""
    tab = open_progress(table.page.context.new_page())
    return import_file(tab, progress_file(records))


def choose(table, answer):
    table.page.get_by_role("dialog", name=QUESTION).get_by_role("button", name=answer).click()
    wait_until(lambda: table.records()[0]["rivals"][0]["status"] == "left", "the choice", 15)


def test_a_copy_that_was_played_on_replaces_its_start_unasked(daily):
    phone, laptop = daily().press("Hint"), daily().press("Hint").tap(Take()).settle()
    assert bring(laptop.records(), phone) == "1 game added or updated."
    expect(phone.hand).to_have_count(11)
    assert phone.settle().records()[0]["rivals"] == []


@pytest.mark.parametrize("answer", ["On the table", "The other"])
def test_copies_that_differ_are_both_kept_until_the_player_chooses(daily, answer):
    phone, laptop = daily().tap(Take()).settle(), daily().tap(Take(1)).settle()
    copies = [*phone.records(), *laptop.records()]
    assert "open it to choose one" in bring(laptop.records(), phone)
    phone.button("Decide later").click()

    shown = phone.reload().board.get_attribute("data-seal")
    [chosen] = (c["seal"] for c in copies if (c["seal"] == shown) == (answer == "On the table"))
    choose(phone, answer)
    expect(phone.board).to_have_attribute("data-seal", chosen)

    # The copy that was turned down does not come back.
    assert "already has everything" in bring(copies, phone)


def test_opposite_choices_on_two_devices_lose_neither_copy(daily):
    phone, laptop = daily().tap(Take()).settle(), daily().tap(Take(1)).settle()
    copies = [*phone.records(), *laptop.records()]
    for table, answer in ((phone, "On the table"), (laptop, "The other")):
        bring(copies, table)
        choose(table, answer)
    bring(laptop.records(), phone)
    [merged] = phone.records()
    assert {copy["seal"] for copy in (merged, *merged["rivals"])} == {c["seal"] for c in copies}
