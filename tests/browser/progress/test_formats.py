"""What any release left in a browser, a file or a link must still open. Never edit the samples."""

import json
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.progress.doing import at_noon, figure, import_file, open_progress

SAMPLES = Path(__file__).parents[2] / "formats"
SUMMARY_LINK_V1 = "/progress/#summary=1.eJxjCFBXVCwBAANLAS4"

# Lays the storage out as that release did, without any of today's code.
RESTORE = """(save) => new Promise((done) => {
    Object.assign(localStorage, save.localStorage);
    const opening = indexedDB.open(save.name, save.version);
    opening.onupgradeneeded = () => {
        for (const [name, options] of Object.entries(save.stores)) {
            opening.result.createObjectStore(name, options);
        }
        for (const game of save.games) opening.transaction.objectStore("games").put(game);
    };
    opening.onsuccess = () => done(opening.result.close());
})"""


def expect_the_samples_figures(page):
    expect(figure(page, "#streak", "current")).to_have_text("3")
    expect(page.locator('[data-row="easy"] td')).to_have_text(["3", "2", "1", "0.0"])
    expect(page.locator('[data-row="hard"] td')).to_have_text(["1", "1", "0", "+4.0"])
    expect(page.locator('[data-row="bot.steady"] td')).to_have_text(["1", "0", "0"])
    expect(page.locator("#damaged")).to_be_hidden()


def test_a_version_1_browser_save_opens(page):
    page.goto("/privacy/")
    page.evaluate(RESTORE, json.loads((SAMPLES / "browser-save-v1.json").read_text()))
    expect_the_samples_figures(open_progress(page))
    expect(page.locator("html")).to_have_attribute("data-suits", "four")


def test_a_version_1_progress_file_opens(page):
    import_file(open_progress(page), (SAMPLES / "progress-file-v1.json").read_bytes())
    expect_the_samples_figures(page)


def test_a_version_1_summary_link_opens(page):
    at_noon(page).goto(SUMMARY_LINK_V1)
    page.get_by_role("button", name="Add the days").click()
    expect(figure(page, "#streak", "current")).to_have_text("3")
    expect(figure(page, "#daily-match", "current")).to_have_text("1")
    expect(page.locator('[data-row="hard"] td')).to_have_text(["1", "1", "0", "–"])
