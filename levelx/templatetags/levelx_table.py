"""What every page with a table needs, whichever view serves it."""

from django import template

from cardsite.cards import JOKER, PACK, Card
from cardsite.cards.phrases import as_object
from levelx.table.examples import examples

CARDS = (*PACK, JOKER)

register = template.Library()
register.filter(as_object)
register.simple_tag(examples, name="level_examples")


@register.simple_tag
def every_card() -> tuple[Card, ...]:
    return CARDS
