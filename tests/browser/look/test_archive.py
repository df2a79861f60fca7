from datetime import timedelta

from django.utils import timezone
from playwright.sync_api import expect

from cardsite.models import Calendar
from tests.browser.checks import assert_accessible
from tests.browser.progress.doing import save
from tests.cardsite.progress.records import begun, won


def test_months_are_swapped_in_place_and_a_day_offers_its_deals(page):
    this_month = timezone.localdate().replace(day=1)
    day = this_month - timedelta(days=3)
    Calendar.objects.create(pk=1, first_day=day)
    page.goto("/pyramid/archive/")
    save(page, won(str(day)), begun(str(day), "hard"))
    page.evaluate("window.samePage = true")
    month = page.locator(".month")

    page.locator("[rel=prev]").press("Enter")
    expect(month).to_have_attribute("data-month", f"{day:%Y-%m}")
    expect(page.locator("#prev-month")).to_be_focused()
    assert page.evaluate("window.samePage")
    assert page.url.endswith(f"?month={day:%Y-%m}")

    target = page.locator(f'[data-date="{day}"]').get_by_role("link", name="Easy, won")
    assert min(target.bounding_box()[side] for side in ("width", "height")) >= 44
    target.click()
    expect(page.get_by_role("link", name="Medium Play")).to_be_focused()
    resume = page.get_by_role("link", name="Hard Continue")
    expect(resume).to_have_attribute("href", f"/pyramid/hard/{day}/")
    assert_accessible(page)
    page.keyboard.press("Escape")

    page.go_back()
    expect(month).to_have_attribute("data-month", f"{this_month:%Y-%m}")
    page.wait_for_load_state()
    page.go_forward()
    expect(target).to_be_visible()
