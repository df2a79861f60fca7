"""A game laid out for the board's template: where each card lies, and how it is read aloud.

A move changes little, so rows and cards are rendered once for each language and remembered.
"""

from functools import cache, lru_cache
from html import escape
from typing import Any, Literal

from django.template.loader import render_to_string
from django.utils.safestring import mark_safe
from django.utils.translation import get_language, gettext

from cardsite.cards import Card
from pyramid.rules import positions as rules
from pyramid.rules.moves import write_moves
from pyramid.rules.positions import COVERS, PYRAMID_SIZE, ROW_OF, ROWS
from pyramid.table import spoken
from pyramid.table.game import Game
from pyramid.table.spoken import Cards

# The places that each place lies on.
_BENEATH = tuple(
    tuple(under for under, covers in enumerate(COVERS) if place in covers)
    for place in range(PYRAMID_SIZE)
)
# How a row looks depends on what is left of it and of the row on top of it.
_AFFECTING = tuple(slice(ROW_OF.index(row), ROW_OF.index(row) + 2 * row + 3) for row in range(ROWS))


def board_context(game: Game) -> dict[str, Any]:
    deal, position, language = game.deal, game.position, get_language()
    rows = [_row(language, deal, row, position.pyramid[_AFFECTING[row]]) for row in range(ROWS)]
    at = dict.fromkeys(position.stock, "stock") | dict.fromkeys(position.turned, "turned")
    tops = (*position.stock[:1], *position.turned[-1:])
    piles = [
        _card(language, card, at.get(card, "gone"), card in tops) for card in deal[PYRAMID_SIZE:]
    ]
    return {
        "rows": mark_safe("".join(rows)),
        "piles": mark_safe("".join(piles)),
        "piles_name": gettext("Stock and turned pile"),
        "drawing": _drawing(language, len(position.stock), position.pass_number),
        "status": rules.status(position),
        "moves": write_moves(game.moves),
        "legal": write_moves(rules.legal_moves(position)),
        # As text, since a template is slow to localise numbers.
        "pass_number": str(position.pass_number),
    }


def render_board(game: Game, day: str) -> str:
    """As board.html would, at a fraction of the cost. No value holds a player's own text."""
    values = board_context(game) | {"day": day}
    values["piles_name"] = escape(values["piles_name"])
    return _frame(tuple(values)).format_map(values)


@cache
def _frame(names: tuple[str, ...]) -> str:
    return render_to_string("pyramid/board.html", {name: f"{{{name}}}" for name in names})


@lru_cache(maxsize=16384)
def _row(language: str, deal: Cards, row: int, left: tuple[Card | None, ...]) -> str:
    def still_on(place: int) -> Cards:
        return tuple(deal[cover] for cover in COVERS[place] if deal[cover] in left)

    cards = []
    for place in range(ROW_OF.index(row), ROW_OF.index(row) + row + 1):
        card = deal[place]
        if card not in left:
            cards.append(_card(language, card, "gone", False))
            continue
        lies_on = tuple(deal[under] for under in _BENEATH[place])
        frees = tuple(deal[under] for under in _BENEATH[place] if still_on(under) == (card,))
        covers = still_on(place)
        cards.append(_card(language, card, "pyramid", not covers, covers, lies_on, frees))
    context = {"name": gettext("Row %d") % (row + 1), "cards": mark_safe("".join(cards))}
    return render_to_string("pyramid/row.html", context)


@lru_cache(maxsize=16384)
def _card(
    language: str,
    card: Card,
    at: Literal["pyramid", "stock", "turned", "gone"],
    free: bool,
    covered_by: Cards = (),
    lies_on: Cards = (),
    frees: Cards = (),
) -> str:
    label = ""
    if at == "pyramid":
        label = spoken.in_pyramid(card, covered_by, lies_on, frees)
    elif free:
        label = spoken.on_pile(card, at == "stock")
    context = {"card": card, "code": str(card), "at": at, "free": free, "label": label}
    return " ".join(render_to_string("pyramid/card.html", context).split())


@cache
def _drawing(language: str, stock_size: int, pass_number: int) -> str:
    context = {"stock_size": stock_size, "pass_number": pass_number, "passes": rules.PASSES}
    return render_to_string("pyramid/drawing.html", context)
