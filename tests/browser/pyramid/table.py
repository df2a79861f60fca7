"""Pyramid's table as a player uses it."""

import re

from django.utils import timezone
from playwright.sync_api import expect

from pyramid.rules.codes import write_code
from pyramid.rules.moves import write_moves
from tests.pyramid.factories import put_on_day

STORE = "(await import('/static/js/shared/store.js'))"


class Table:
    def __init__(self, page, deal, day=None, level="easy", **fields):
        self.page, self.code = page, write_code(deal)
        self.day = day or timezone.localdate()
        put_on_day(self.day, level, deal, **fields)
        self.url = f"/pyramid/{level}/{self.day}/"
        self.id = f"pyramid:{self.day}:{self.code}"
        self.level = level

    @property
    def board(self):
        return self.page.locator("#board")

    @property
    def caption(self):
        return self.page.locator("#caption")

    def open(self):
        self.page.goto(self.url)
        expect(self.board).to_be_visible()
        return self

    def open_after(self, moves, **fields):
        """Open the table on a saved game."""
        text = moves if isinstance(moves, str) else write_moves(moves)
        attempt = {"moves": text, "undone": "", "begun": str(self.day), "hints": 0, "undos": 0}
        record = {
            "v": 1,
            "id": self.id,
            "updated": 1,
            "code": self.code,
            "day": str(self.day),
            "level": self.level,
            "par": 0,
            "attempt": attempt,
            "rivals": [],
            "best": None,
            "onDay": False,
        }
        self.page.goto("/pyramid/rules/")
        self.page.evaluate(f"async r => {STORE}.updateGame(r.id, () => r)", record | fields)
        return self.open()

    def saved(self):
        return self.page.evaluate(f"async id => {STORE}.loadGame(id)", self.id)

    def card(self, card):
        return self.page.locator(f'[data-card="{card}"]')

    def button(self, name):
        return self.page.get_by_role("button", name=re.compile(f"^{name}"))

    def play(self, *moves):
        for move in map(str, moves):
            if move in ("draw", "turn"):
                self.button("Draw" if move == "draw" else "Turn over").click()
            else:
                for card in move.split("+"):
                    self.card(card).click()

    def middle(self, card):
        box = self.card(card).bounding_box()
        return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}

    def focused_card(self):
        return self.page.evaluate("document.activeElement.dataset.card")

    def hinted(self, how):
        return self.page.locator(f'[data-hinted="{how}"]')

    def expect_moves(self, moves):
        text = moves if isinstance(moves, str) else write_moves(moves)
        expect(self.board).to_have_attribute("data-moves", text)

    def expect_status(self, status):
        expect(self.board).to_have_attribute("data-status", status)

    def expect_hinted(self, how, move):
        expect(self.hinted(how)).to_have_count(len(move.cards) or 1)
        hinted = self.hinted(how).evaluate_all("all => all.map(each => each.id)")
        assert set(hinted) == ({f"card-{card}" for card in move.cards} or {"draw"})


def choose_settings(page, **settings):
    page.goto("/pyramid/rules/")
    page.evaluate(
        "s => localStorage.setItem('cardsite.settings', JSON.stringify({v: 1, ...s}))", settings
    )
