from playwright.sync_api import expect


def with_worker(new_device):
    page = new_device(service_workers="allow")
    page.goto("/privacy/")
    page.evaluate(
        """() => navigator.serviceWorker.controller
            ?? new Promise((done) => navigator.serviceWorker.oncontrollerchange = () => done())"""
    )
    return page


def test_offline_there_is_a_page_that_carries_on_by_itself(new_device):
    page = with_worker(new_device)
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.context.set_offline(True)
    page.goto("/settings/")
    expect(page.get_by_role("heading", name="No connection")).to_have_css("text-align", "center")
    page.context.set_offline(False)
    expect(page.get_by_role("heading", name="Settings")).to_be_visible()


def test_online_no_page_is_stale_and_no_error_is_hidden(new_device, settings):
    page = with_worker(new_device)
    expect(page.get_by_role("heading", name="If you make an account")).to_be_visible()
    page.goto("/privacy/")
    settings.CARDSITE_ACCOUNTS = False
    assert page.goto("/privacy/").from_service_worker
    expect(page.get_by_role("heading", name="If you make an account")).to_be_hidden()
    assert page.goto("/nowhere/").status == 404
    page.goto("/pyramid/")
    assert page.context.new_cdp_session(page).send("Page.getAppManifest")["errors"] == []
