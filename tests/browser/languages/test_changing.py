"""What a player has outlives a change of language."""

from playwright.sync_api import expect

from levelx.match import Seat, new_match
from levelx.rules.levels import Options
from levelx.rules.moves import Take
from tests.browser.languages.test_choosing import pick
from tests.browser.levelx.table import Table as LevelXTable
from tests.browser.pyramid.table import Table as PyramidTable
from tests.pyramid.examples import OPEN


def test_a_pyramid_game_goes_on(page):
    table = PyramidTable(page, OPEN).open()
    table.play("draw")
    table.expect_moves("draw")
    pick(page, "Deutsch", "de")
    table.expect_moves("draw")
    table.button("Ziehen").click()
    table.expect_moves("draw draw")


def test_a_level_x_match_goes_on(page):
    table = LevelXTable(page).open(new_match(1, (Seat(), Seat(bot="greedy")), Options()))
    table.tap(Take(None)).settle()
    cards = table.cards
    pick(page, "Deutsch", "de")
    assert table.settle().cards == cards
    expect(table.my_pile).to_contain_text("Ablage")


def test_an_account_stays_signed_in(page, django_user_model):
    django_user_model.objects.create_user("ada", password="a good password")
    page.goto("/account/sign-in/")
    page.locator("[name=username]").fill("ada")
    page.locator("[name=password]").fill("a good password")
    page.keyboard.press("Enter")
    expect(page.get_by_text("Signed in as")).to_be_visible()
    pick(page, "Deutsch", "de")
    expect(page.get_by_text("Angemeldet als")).to_be_visible()
