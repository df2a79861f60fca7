"""What base.html gives every page."""

from playwright.sync_api import expect

from cardsite.content.models import Entry
from cardsite.content.seeding import seed_entries
from tests.browser.checks import overflow

OFF_SCREEN = """[...document.querySelectorAll("h1, p, a, label")].filter((part) => {
    const { left, right } = part.getBoundingClientRect();
    return left < -1 || right > innerWidth + 1;
}).map((part) => part.textContent)"""


def test_the_menu_closes_on_escape_a_tap_outside_or_leaving_it(page):
    page.goto("/privacy/")
    button, menu = page.get_by_role("button", name="Menu"), page.locator("#menu")
    button.click()
    expect(button).to_have_attribute("aria-expanded", "true")
    page.keyboard.press("Tab")
    expect(menu.get_by_role("link").first).to_be_focused()
    page.keyboard.press("Escape")
    expect(menu).to_be_hidden()
    expect(button).to_be_focused()

    for leave in (lambda: page.mouse.click(2, 600), page.locator("main").focus, button.click):
        button.click()
        expect(menu).to_be_visible()
        leave()
        expect(menu).to_be_hidden()


def test_the_skip_link_keeps_the_pages_fragment(page):
    page.goto("/privacy/#match=1")
    page.get_by_role("link", name="Skip to content").press("Enter")
    expect(page.locator("main")).to_be_focused()
    assert page.url.endswith("#match=1")


def test_only_a_browser_that_lacks_a_feature_is_told_it_is_too_old(page):
    def without_has(route):
        route.fulfill(content_type="text/css", body=route.fetch().text().replace(":has(", ":nil("))

    page.goto("/privacy/")
    expect(page.get_by_text("too old")).to_be_hidden()
    page.route("**/elements.css", without_has)
    page.reload()
    expect(page.get_by_text("too old")).to_be_visible()


def test_a_narrow_column_of_the_rules_keeps_its_word_whole(page):
    seed_entries()
    page.goto("/de/levelx/rules/")
    lines = """(cell) => {
        const words = new Range();
        words.selectNodeContents(cell);
        return words.getClientRects().length;
    }"""
    assert page.locator("th").first.evaluate(lines) == 1


def test_pages_fit_a_phone_at_double_text_size(page):
    seed_entries()
    body = f"```\n{'long_code ' * 5}{'x' * 200}\n```\n\n`{'y' * 200}`"
    Entry.objects.create(
        game="pyramid", section="rules", slug="code", title="Code", body=body, published=True
    )
    paths = ("/", "/pyramid/", "/pyramid/archive/", "/levelx/daily/", "/settings/", "/nowhere/")
    for path in (*paths, "/levelx/tables/", "/de/levelx/rules/", "/pyramid/rules/"):
        page.goto(path)
        page.evaluate("document.documentElement.style.fontSize = '200%'")
        page.locator("#menu-button").click()
        assert overflow(page)[0] == 0, path
        assert page.evaluate(OFF_SCREEN) == [], path
    expect(page.locator("pre")).to_contain_text("long_code")
