import re

from playwright.sync_api import expect

from tests.browser.progress.doing import call


def choose(page, group, name):
    page.get_by_role("radiogroup", name=group).get_by_role("radio", name=name).check()


def test_settings_last_and_reach_other_tabs(page):
    other = page.context.new_page()
    other.goto("/settings/")
    page.goto("/settings/")
    for group, name in {"Theme": "Dark", "Suit colours": "Four", "Hints": "Nudge first"}.items():
        choose(page, group, name)
    expect(other.get_by_role("radio", name="Dark")).to_be_checked()
    page.goto("/privacy/")
    root = page.locator("html")
    expect(root).to_have_css("color-scheme", "dark")
    expect(root).to_have_attribute("data-suits", "four")
    expect(root).to_have_attribute("data-hints", "nudge")
    expect(page.locator("[name=theme-color]")).to_have_attribute("content", "#06201a")


def test_the_releases_settings_stay_beside_new_ones(page):
    released = {"v": 1, "theme": "dark", "suits": "four", "hand": "left", "motion": "fast"}
    page.goto("/settings/")
    page.evaluate("saved => localStorage['cardsite.settings'] = JSON.stringify(saved)", released)
    page.reload()
    expect(page.get_by_role("radio", name="Left hand")).to_be_checked()
    choose(page, "Card back", "Lotus")
    expect(page.locator(".preview .back")).to_have_css("background-image", re.compile("lotus"))
    saved = page.evaluate("JSON.parse(localStorage['cardsite.settings'])")
    assert saved == released | {"back": "lotus"}


def test_a_table_is_silent_until_asked_and_can_be_muted(page):
    page.add_init_script(
        """window.heard = [];
        navigator.vibrate = () => heard.push("buzz");
        const { start } = AudioScheduledSourceNode.prototype;
        OscillatorNode.prototype.start = function (at) {
            heard.push("note");
            start.call(this, at);
        };"""
    )

    def heard():
        page.evaluate("heard = []")
        call(page, "shared/settings", "cue", "pair")
        return set(page.evaluate("heard"))

    page.goto("/levelx/")
    page.get_by_role("heading", level=1).click()
    assert heard() == set()
    with page.expect_response("**/sounds.js"):
        page.get_by_role("button", name="Sound", pressed=False).click()
    call(page, "shared/sounds", "play", "pick", False, False)  # It has arrived.
    assert heard() == {"note"}
    page.evaluate("chooseSetting('vibration', 'on')")
    page.get_by_role("button", name="Sound", pressed=True).click()
    assert heard() == {"buzz"}


def test_damaged_settings_leave_the_defaults(page):
    page.goto("/settings/")
    for damage in ("{", "null", '{"theme": "pink", "suits": []}'):
        page.evaluate("text => localStorage.setItem('cardsite.settings', text)", damage)
        page.reload()
        expect(page.get_by_role("radio", name="Auto")).to_be_checked()


def test_a_choice_that_cannot_be_saved_says_so(page):
    page.add_init_script("Storage.prototype.setItem = () => { throw new Error('full') }")
    page.goto("/settings/")
    choose(page, "Theme", "Dark")
    expect(page.locator("#notices")).to_contain_text("cannot be saved")
    expect(page.locator("html")).to_have_css("color-scheme", "dark")
