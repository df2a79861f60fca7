"""Storage that is busy, lost or left too soon."""

from playwright.sync_api import expect

from tests.browser.progress.doing import HOLD, TODAY, figure, open_progress, save, stored
from tests.cardsite.progress.records import begun, match, won

WIN = won(TODAY)


def test_a_win_whose_save_was_cut_short_counts_on_the_next_page(page):
    open_progress(page, begun(TODAY)).evaluate(f"(args) => {{ {HOLD} }}", [[WIN, match(TODAY)]])
    page.reload()
    expect(figure(page, "#streak", "current")).to_have_text("1")
    expect(figure(page, "#daily-match", "current")).to_have_text("1")
    assert stored(page) == [match(TODAY), WIN]
    assert page.evaluate("Object.keys(localStorage).filter((key) => key.includes('unsaved'))") == []


def test_a_lost_connection_is_opened_again(page):
    page.add_init_script(
        """const open = IDBFactory.prototype.open;
        IDBFactory.prototype.open = function (...args) {
            return (window.opened = open.apply(this, args));
        };"""
    )
    open_progress(page).evaluate("window.opened.result.close()")
    save(page, WIN)
    assert stored(page) == [WIN]


def test_storage_that_never_answers_is_not_waited_for(page):
    page.add_init_script("indexedDB.open = () => ({})")
    page.clock.install()
    page.goto("/progress/")
    for _ in range(2):
        page.clock.run_for(5000)
    expect(page.locator("#blocked")).to_be_visible()
