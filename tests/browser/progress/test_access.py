"""Every page and dialog passes axe in both themes, and fits a narrow phone."""

from playwright.sync_api import expect

from tests.browser.checks import NARROW, assert_accessible, overflow
from tests.browser.progress.doing import TODAY, call, in_step, open_progress, save, sign_in
from tests.cardsite.accounts.players import make_user
from tests.cardsite.progress.records import won, years_of_play


def check(page, shown="h1"):
    expect(page.locator(shown)).to_be_visible()
    assert overflow(page)[0] == 0
    assert_accessible(page)


def test_the_progress_page(new_device):
    page = open_progress(new_device(viewport=NARROW))
    check(page, "#empty")
    save(page, won("2024-01-01"), *years_of_play(9, TODAY, skip=0.3))
    check(page, "#results")
    page.click("#send")
    check(page, "#sending")
    page.goto("/progress/#summary=" + call(page, "progress/summary", "writeSummary", {TODAY: 1}))
    check(page, "#receiving")
    page.reload()
    page.locator("#erasing").evaluate("dialog => dialog.showModal()")
    check(page, "#erasing")


def test_the_plain_pages(new_device):
    page = new_device(viewport=NARROW)
    for url in (
        "/settings/",
        "/privacy/",
        "/offline/",
        "/account/",
        "/account/sign-in/",
        "/account/reset/",
    ):
        page.goto(url)
        check(page)


def test_the_account_pages(new_device, settings):
    settings.CARDSITE_EMAIL = True
    name = make_user("w" * 40, email=f"{'w' * 60}@example.org").username
    page = open_progress(new_device(viewport=NARROW), won(TODAY))
    page.goto("/account/sign-up/")
    page.get_by_label("Name").fill(name)
    page.get_by_label("Password").fill("short")
    page.get_by_label("Show what I type").check()
    expect(page.get_by_label("Password")).to_have_attribute("type", "text")
    page.get_by_label("Password").focus()
    page.keyboard.press("Enter")
    check(page, "#id_password_error")
    check(sign_in(page, name), "#add")
    page.click("#not-mine")
    check(page, "#replacing")
    page.keyboard.press("Escape")
    page.click("#add")
    in_step(page).get_by_role("button", name="Sign out", exact=True).click()
    check(page, "#leaving")
    for form in ("password", "email", "delete"):
        page.goto(f"/account/{form}/")
        check(page)
