import pytest
from playwright.sync_api import expect

from pyramid.rules.moves import DRAW
from tests.browser.checks import assert_accessible
from tests.browser.pyramid.table import Table
from tests.pyramid.examples import OPEN, STUCK
from tests.pyramid.factories import winnable_deal


def test_reload_back_and_a_closed_tab_keep_the_game_and_its_history(page):
    table = Table(page, OPEN).open()
    table.play("Kc", DRAW, "6c+7c")
    table.button("Undo").click()
    page.reload()
    table.expect_moves("Kc draw")
    page.goto("/")
    page.go_back()
    table.expect_moves("Kc draw")

    later = page.context.new_page()
    page.close()
    table = Table(later, OPEN).open()
    table.button("Redo").click()
    table.expect_moves("Kc draw 6c+7c")
    for _ in range(3):
        table.button("Undo").click()
    table.expect_moves("")


def test_a_move_made_as_the_page_leaves_is_kept(page):
    table = Table(page, OPEN).open()
    with page.expect_navigation():
        page.evaluate(
            """() => {
                const neverEnding = {objectStore: () => ({get: () => ({})})};
                IDBDatabase.prototype.transaction = () => neverEnding;
                document.querySelector("[data-card=Kc]").click();
                location.reload();
            }"""
        )
    table.expect_moves("Kc")


def test_two_tabs_on_one_deal_stay_in_step(page):
    first = Table(page, OPEN).open()
    second = Table(page.context.new_page(), OPEN).open()
    first.play("Kc")
    second.expect_moves("Kc")
    second.play(DRAW)
    first.expect_moves("Kc draw")


@pytest.mark.parametrize(
    "fault",
    [
        """for (const name of ["indexedDB", "localStorage"]) Object.defineProperty(window, name, {
            get() { throw new DOMException("blocked", "SecurityError"); } })""",
        """IDBObjectStore.prototype.put = () => {
            throw new DOMException("full", "QuotaExceededError"); }""",
    ],
    ids=["blocked", "full"],
)
def test_without_storage_the_game_plays_and_says_it_cannot_save(page, fault):
    page.add_init_script(fault)
    deal, line = winnable_deal()
    table = Table(page, deal).open()
    table.play(*line)
    table.expect_status("won")
    expect(page.locator("#notices")).to_contain_text("cannot save")


def test_a_damaged_save_starts_again_and_others_survive(page):
    other = Table(page, STUCK, level="hard").open_after("draw")
    table = Table(page, OPEN).open_after("Kc", attempt=7)
    expect(page.locator("#notices")).to_contain_text("damaged")
    table.play("6c+7c")
    table.open().expect_moves("6c+7c")
    other.open().expect_moves("draw")


def test_a_newer_releases_save_is_left_alone(page):
    table = Table(page, OPEN).open_after("Kc", v=2)
    expect(page.locator("#notices")).to_contain_text("newer version")
    table.play(DRAW)
    assert table.saved()["attempt"]["moves"] == "Kc"


def test_the_player_chooses_between_two_unfinished_games(page):
    rival = {"moves": "draw draw", "undone": "", "begun": "2027-01-01", "hints": 0, "undos": 0}
    table = Table(page, OPEN).open_after("Kc", rivals=[rival])
    table.button("The other").click()
    table.expect_moves("draw draw")
    assert table.saved()["rivals"] == []


def test_the_archive_and_home_show_what_was_won_and_begun(page):
    deal, line = winnable_deal()
    Table(page, deal).open_after(line[:-1]).play(line[-1])
    expect(page.locator("#won-streak")).to_have_text("1")
    begun = Table(page, OPEN, level="hard").open_after("Kc")

    page.goto("/pyramid/archive/")
    marks = page.locator(f'[data-date="{begun.day}"] .mark')
    expect(marks.nth(0)).to_have_attribute("data-state", "won")
    expect(marks.nth(1)).to_have_attribute("data-state", "")
    expect(marks.nth(2)).to_have_attribute("data-state", "begun")

    page.goto("/")
    expect(page.get_by_role("link", name="Easy Won")).to_be_visible()
    expect(page.locator("#streak")).to_have_text("1-day streak")
    page.locator("#continue").get_by_role("link", name="Pyramid Hard").click()
    begun.expect_moves("Kc")


def test_a_tab_that_missed_a_change_overwrites_nothing(page):
    page.add_init_script("BroadcastChannel.prototype.addEventListener = () => {}")
    deaf = Table(page, OPEN).open()
    other = Table(page.context.new_page(), OPEN).open()
    other.play("Kc", "6c+7c")
    other.open().page.close()
    deaf.play(DRAW)
    expect(page.locator("#question")).to_be_visible()
    assert_accessible(page)
    deaf.button("The other").click()
    deaf.expect_moves("Kc 6c+7c")


def test_an_erased_game_leaves_an_open_tab_too(page):
    table = Table(page, OPEN).open()
    table.play("Kc")
    other = Table(page.context.new_page(), OPEN).open()
    other.page.evaluate(
        "async () => (await import('/static/js/progress/collection.js')).eraseAll()"
    )
    table.expect_moves("")
