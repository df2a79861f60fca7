from playwright.sync_api import expect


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
    expect(page.locator("[name=theme-color]").last).to_have_attribute("media", "all")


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
