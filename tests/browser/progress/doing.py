"""What a player does on the progress and account pages, and looks into their storage."""

from datetime import UTC, datetime

from playwright.sync_api import expect

from tests.cardsite.accounts.players import PASSWORD

TODAY = "2026-03-10"
# Begins to save the records in `args[0]`, behind a transaction that never ends.
HOLD = """return import("/static/js/shared/store.js").then((store) => new Promise((held) => {
    store.transact("readwrite", async ({ games }) => {
        for (const record of args[0]) store.updateGame(record.id, () => record, record);
        held();
        while (true) await store.answer(games.count());
    });
}))"""


def at_noon(page, day=TODAY):
    page.clock.set_fixed_time(datetime.fromisoformat(day).replace(hour=12, tzinfo=UTC))
    return page


def call(page, module, function, *arguments):
    """Calls what a module under static/js exports."""
    return page.evaluate(
        "async ([path, name, args]) => (await import(`/static/js/${path}.js`))[name](...args)",
        [module, function, list(arguments)],
    )


def save(page, *records):
    """Stores records just as a game does."""
    page.evaluate(
        """async (records) => {
            const { updateGame } = await import("/static/js/shared/store.js");
            await Promise.all(records.map((record) => updateGame(record.id, () => record)));
        }""",
        records,
    )


def stored(page):
    return call(page, "shared/store", "loadGames", "")


def by_id(records):
    return sorted(records, key=lambda record: record["id"])


def open_progress(page, *records):
    at_noon(page).goto("/progress/")
    expect(page.locator("#move")).to_be_visible()
    save(page, *records)
    return page


def import_file(page, content):
    """Returns what the page says about it."""
    data = content.encode() if isinstance(content, str) else content
    page.locator("#filed").evaluate("line => line.textContent = ''")
    page.set_input_files("#file", {"name": "mine.json", "mimeType": "text/plain", "buffer": data})
    expect(page.locator("#filed")).to_contain_text(".", timeout=120_000)
    return page.locator("#filed").inner_text()


def figure(page, within, name):
    return page.locator(f"{within} [data-figure={name}]")


def sign_in(page, name="ada"):
    page.goto("/account/sign-in/")
    page.get_by_label("Name").fill(name)
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_role("button", name="Sign in").click()
    expect(page.get_by_role("heading", name="Your account")).to_be_visible()
    return page


def in_step(page):
    expect(page.get_by_role("heading", name="In step", exact=True)).to_be_visible()
    return page
