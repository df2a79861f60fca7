from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

from pyramid.rules.moves import DRAW, write_moves
from tests.browser.pyramid.table import Table
from tests.pyramid.examples import OPEN, STUCK, TO_LAST_PAIR, real_deal

BOARDS = "**/pyramid/board/**"


def test_taps_show_before_any_reply_and_a_late_reply_undoes_nothing(page):
    held = []
    page.route(BOARDS, lambda route: held.append(route))
    table = Table(page, OPEN).open()
    table.play(*[DRAW] * 5, "6c+7c")
    expect(table.board).to_contain_text("Stock 19")
    expect(table.card("6c")).to_have_count(0)
    focused = table.focused_card()
    assert focused in ("Kc", "5h", "7d")

    page.unroute(BOARDS)
    # Only the server has these words, so they show that its board has arrived.
    expect(table.card("5h")).to_have_accessible_name(
        "5 of hearts, free. Lies on 3 of spades and 4 of clubs."
    )
    table.expect_moves("draw draw draw draw draw 6c+7c")
    assert table.focused_card() == focused


def test_offline_it_says_so_keeps_every_move_and_goes_on(page):
    table = Table(page, STUCK).open_after(TO_LAST_PAIR[:-2])
    page.context.set_offline(True)
    table.play(DRAW, DRAW, DRAW)
    expect(page.locator("#notices")).to_contain_text("No connection")
    page.context.set_offline(False)
    table.expect_status("lost")
    expect(page.locator("#notices")).to_be_empty()


def test_a_failing_server_is_asked_again(page):
    page.route(BOARDS, lambda route: route.fulfill(status=502), times=1)
    table = Table(page, STUCK).open_after([*TO_LAST_PAIR, DRAW])
    table.expect_status("lost")


@pytest.mark.parametrize(
    ("moves", "cause"),
    [
        ("Kc <b>", "malformed"),
        ("Kc Kd draw", "illegal"),
        ("Kc 6c", "total 13"),
        ("Kc " * 9000, "too long"),
    ],
    ids=["malformed", "illegal", "half a pair", "too long"],
)
def test_a_bad_save_offers_the_last_good_move(page, moves, cause):
    table = Table(page, OPEN).open_after(moves)
    expect(page.locator("#refused")).to_contain_text(cause)
    table.button("Go on from the last good move").click()
    table.play(DRAW)
    table.expect_moves("Kc draw")
    expect(page.locator("#refused")).to_be_hidden()


def test_a_game_won_offline_shows_and_shares_its_result(page):
    deal = real_deal()
    line = deal.moves
    table = Table(page, deal.cards).open()
    page.wait_for_load_state("networkidle")
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.context.set_offline(True)
    table.play(*line)
    expect(page.locator("#won-moves")).to_have_text(str(len(line)))
    table.button("Share").click()
    expect(page.locator("#notices")).to_contain_text("Copied")


def test_moves_made_before_htmx_arrives_reach_the_server(page):
    table = Table(page, STUCK).open_after(TO_LAST_PAIR)
    page.route("**/htmx*.js", lambda route: None)
    page.reload(wait_until="commit")
    expect(table.board).to_be_visible()
    table.play(DRAW)
    with page.expect_request(BOARDS) as asked:
        page.unroute("**/htmx*.js")
    assert parse_qs(urlsplit(asked.value.url).query)["moves"] == [
        write_moves([*TO_LAST_PAIR, DRAW])
    ]


def test_a_script_that_did_not_arrive_is_mended_by_the_offered_reload(page):
    page.route("**/coach.js", lambda route: route.abort())
    table = Table(page, OPEN).open()
    table.play(DRAW)
    table.button("Hint").click()
    expect(page.locator("#notices")).to_contain_text("did not arrive")
    page.unroute("**/coach.js")
    with page.expect_navigation():
        table.button("Reload").click()
    table.expect_moves("draw")
    table.button("Hint").click()
    expect(table.caption).to_contain_text("sure win")
