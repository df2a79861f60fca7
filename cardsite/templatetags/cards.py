"""The shared card in templates. Pictures are memoised, since every board shows dozens."""

from functools import cache

from django import template
from django.template.loader import render_to_string
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language

from cardsite.cards import JACK, JOKER, PACK, Card, parse_cards
from cardsite.cards.names import card_name, rank_sign
from cardsite.cards.pips import SHAPES, paths

register = template.Library()
register.filter("card_name", card_name)
register.filter("cards", parse_cards)


@register.filter
def face(card: Card) -> SafeString:
    """What goes inside an element of class `card`. It is decoration: name the element."""
    return _draw("cardsite/card_face.html", card, get_language())


@register.filter
def chip(card: Card) -> SafeString:
    """A card small enough for a sentence."""
    return _draw("cardsite/card_chip.html", card, get_language())


@register.inclusion_tag("cardsite/card.html")
def picture(card: Card) -> dict[str, Card]:
    """A whole card that is not in play, as in a rules page's example."""
    return {"card": card}


@register.inclusion_tag("cardsite/card_fan.html")
def fan(codes: str) -> dict[str, object]:
    """Three, five or seven cards held in a fan, as decoration."""
    cards = parse_cards(codes)
    return {"cards": [(str(turn), card) for turn, card in enumerate(cards, -(len(cards) // 2))]}


@register.simple_tag
@cache
def artwork(has_cards: bool = True) -> SafeString:
    """The pictures that faces refer to. A page holds them once, or else only the suits."""
    cards = [(str(card), _is_court(card), paths(card)) for card in (*PACK, JOKER)]
    context = {"shapes": SHAPES, "cards": cards if has_cards else []}
    return mark_safe(render_to_string("cardsite/artwork.html", context).strip())


def _is_court(card: Card) -> bool:
    return card == JOKER or card.rank >= JACK


@cache
def _draw(template_name: str, card: Card, language: str | None) -> SafeString:
    context = {
        "code": str(card),
        "name": card_name(card),
        "rank": "" if card == JOKER else rank_sign(card.rank),
        "suit": card.suit or "joker",
        "is_court": _is_court(card),
    }
    return mark_safe(render_to_string(template_name, context).strip())
