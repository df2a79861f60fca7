"""The admin's scripts under the strict CSP. The `page` fixture fails on any refusal."""

from contextlib import suppress

import pytest
from django.contrib.sessions.models import Session
from playwright.sync_api import Error, expect

from cardsite.content.seeding import seed_entries
from pyramid.jobs.control import start_job
from pyramid.jobs.schedules import seed_schedules
from pyramid.models import Deal, Job
from tests.browser.checks import overflow
from tests.pyramid.factories import make_deal, stock_pools
from tests.pyramid.operating import work_through


@pytest.fixture
def admin(page, admin_user):
    page.goto("/admin/")
    page.get_by_label("Username").fill("admin")
    page.get_by_label("Password").fill("password")
    page.get_by_role("button", name="Log in").click()
    expect(page.get_by_role("button", name="Log out")).to_be_visible()
    return page


def test_every_page_fits_a_phone(admin):
    stock_pools(slots=40, reserve=1)
    seed_entries()
    seed_schedules()
    deal = f"deal/{Deal.objects.first().pk}/change"
    pages = ["pool", "deal", deal, "deal/import", "day", "day/pin", "job", "schedule/add"]
    for path in [*(f"pyramid/{name}" for name in pages), "content/entry", "content/entry/add"]:
        assert admin.goto(f"/admin/{path}/").ok
        assert overflow(admin)[0] == 0, path


def test_a_job_page_follows_the_job_without_a_reload(admin):
    make_deal(line="draw")
    admin.goto("/admin/pyramid/job/")
    admin.get_by_label("Job:").select_option("verify")
    admin.get_by_role("button", name="Start now").click()
    admin.get_by_role("button", name="Cancel the job").click()
    admin.get_by_role("button", name="Retry").click()
    expect(admin.get_by_role("status")).to_have_text("Queued")
    work_through(Job.objects.get())
    expect(admin.get_by_role("status")).to_have_text("Done")
    expect(admin.get_by_text("Its winning line does not win.")).to_be_visible()
    expect(admin.get_by_role("button", name="Cancel the job")).to_be_hidden()


def test_a_job_page_notices_a_log_out(admin):
    admin.goto(f"/admin/pyramid/job/{start_job('verify').pk}/")
    Session.objects.all().delete()
    expect(admin.get_by_role("button", name="Log in")).to_be_visible()


def test_too_long_a_paste_stays_in_its_form(admin):
    admin.goto("/admin/content/entry/add/")
    text = admin.locator("#id_body")
    text.evaluate("(field) => { field.hidden = true; field.value = 'ü'.repeat(400_000) }")
    admin.get_by_role("button", name="Save", exact=True).click()
    expect(admin.get_by_role("alert")).to_contain_text("the limit is 2 MB")
    assert len(text.input_value()) == 400_000


def test_an_entry_is_previewed_as_it_is_typed(admin):
    admin.goto("/admin/content/entry/add/")
    admin.get_by_label("Text:", exact=True).fill("| **Ace** |\n|--:|\n| <script>x</script> |")
    expect(admin.locator("#preview th strong")).to_have_text("Ace")
    expect(admin.locator("#preview td")).to_have_text("<script>x</script>")


def test_a_deal_is_looked_up_and_pinned_from_the_calendar(admin):
    deal = make_deal()
    stock_pools(reserve=1, levels=["easy"])
    admin.goto("/admin/pyramid/day/?month=9999-01")
    admin.get_by_role("link", name="Pin a deal").first.click()
    with admin.expect_popup() as lookup:
        admin.get_by_title("Lookup").click()
    lookup.value.wait_for_load_state()
    with suppress(Error):  # the window may close before the click reports back
        lookup.value.get_by_role("link", name=str(deal), exact=True).click()
    expect(admin.get_by_label("Deal number")).to_have_value(str(deal.pk))
    admin.get_by_role("button", name="Pin", exact=True).click()
    expect(admin.get_by_role("link", name=f"Easy {deal.pk} pinned")).to_be_visible()


def test_a_deal_is_retired_and_its_line_opens_on_the_table(admin):
    deal = make_deal()
    admin.goto(f"/admin/pyramid/deal/{deal.pk}/change/")
    admin.get_by_role("button", name="Retire").click()
    expect(admin.get_by_role("button", name="Restore")).to_be_visible()
    admin.get_by_role("link", name="Step through its winning line").click()
    admin.get_by_role("button", name="Next").click()
    expect(admin.locator(f"[data-card='{deal.line[:2]}']")).to_have_count(0)
