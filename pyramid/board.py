"""A game laid out for the board's template: where each card lies, and how it is read aloud."""

from functools import lru_cache
from itertools import combinations
from typing import Any, Literal, NamedTuple

from django.template.loader import render_to_string
from django.utils.safestring import SafeString, mark_safe

from cardsite.cards import KING, PACK, Card, write_cards
from pyramid import rules
from pyramid.game import Game
from pyramid.moves import removal, write_moves

# The places that each place lies on.
BENEATH = tuple(
    tuple(under for under, covers in enumerate(rules.COVERS) if place in covers)
    for place in range(rules.PYRAMID_SIZE)
)

# With this list and each card's covers, the browser shows a move before the reply arrives.
EVERY_REMOVAL = write_moves(
    [removal(card) for card in PACK if card.rank == KING]
    + [removal(*pair) for pair in combinations(PACK, 2) if rules.are_partners(*pair)]
)


class LaidCard(NamedTuple):
    card: Card
    at: Literal["pyramid", "stock", "turned", "gone"]
    free: bool = False
    covers: tuple[Card, ...] = ()  # as dealt
    covered_by: tuple[Card, ...] = ()  # of those, the ones still there
    lies_on: tuple[Card, ...] = ()
    frees: tuple[Card, ...] = ()


@lru_cache(maxsize=8192)
def _render(laid: LaidCard) -> str:
    context = laid._asdict() | {
        "covers": write_cards(laid.covers),
        "in_view": laid.free or laid.at == "pyramid",
    }
    return " ".join(render_to_string("pyramid/card.html", context).split())


def _pyramid_cards(game: Game) -> list[LaidCard]:
    covering = [rules.covering(game.position, place) for place in range(rules.PYRAMID_SIZE)]
    laid = []
    for place, card in enumerate(game.deal[: rules.PYRAMID_SIZE]):
        covers = tuple(game.deal[cover] for cover in rules.COVERS[place])
        if game.position.pyramid[place] is None:
            laid.append(LaidCard(card, "gone", covers=covers))
            continue
        lies_on = tuple(game.deal[under] for under in BENEATH[place])
        frees = tuple(game.deal[under] for under in BENEATH[place] if len(covering[under]) == 1)
        covered_by = tuple(covering[place])
        laid.append(LaidCard(card, "pyramid", not covered_by, covers, covered_by, lies_on, frees))
    return laid


def _pile_card(card: Card, position: rules.Position) -> LaidCard:
    if card in position.stock:
        return LaidCard(card, "stock", card == position.stock[0])
    if card in position.turned:
        return LaidCard(card, "turned", card == position.turned[-1])
    return LaidCard(card, "gone")


def board_context(game: Game) -> dict[str, Any]:
    position = game.position
    rows: list[list[str]] = [[] for _ in range(rules.ROWS)]
    for row, laid in zip(rules.ROW_OF, _pyramid_cards(game), strict=True):
        rows[row].append(_render(laid))
    piles = [_render(_pile_card(card, position)) for card in game.deal[rules.PYRAMID_SIZE :]]
    return {
        "rows": [_join(row) for row in rows],
        "piles": _join(piles),
        "status": rules.status(position),
        "moves": write_moves(game.moves),
        "legal": write_moves(rules.legal_moves(position)),
        "stock_size": len(position.stock),
        "pass_number": position.pass_number,
        "passes": rules.PASSES,
    }


def _join(fragments: list[str]) -> SafeString:
    return mark_safe("".join(fragments))
