"""The shared card in templates. Pictures are memoised, since every board shows dozens."""

from functools import cache

from django import template
from django.template.loader import render_to_string
from django.utils.safestring import SafeString, mark_safe

from cardsite.cards import JACK, JOKER, Card, parse_cards
from cardsite.cards.names import card_name, rank_sign

register = template.Library()
register.filter("card_name", card_name)
register.filter("cards", parse_cards)


@register.filter
@cache
def face(card: Card) -> SafeString:
    """What goes inside an element of class `card`. It is decoration: name the element."""
    if card == JOKER:
        context = {"rank": "", "suit": "joker", "art": "jester"}
    else:
        rank = rank_sign(card.rank)
        context = {"rank": rank, "suit": card.suit, "art": rank if card.rank >= JACK else card.suit}
    return mark_safe(render_to_string("cardsite/card_face.html", context).strip())


@register.inclusion_tag("cardsite/card.html")
def picture(card: Card) -> dict[str, Card]:
    """A whole card that is not in play, as in a rules page's example."""
    return {"card": card}
