"""A part of a board that is rendered once for each set of values, since a move changes few."""

from collections import OrderedDict
from hashlib import blake2b

from django import template
from django.template.base import FilterExpression, NodeList, Parser, Token, token_kwargs
from django.utils.translation import get_language

MOST_PARTS = 12_000

register = template.Library()
parts: OrderedDict[bytes, str] = OrderedDict()


class Remembered(template.Node):
    def __init__(self, values: dict[str, FilterExpression], nodelist: NodeList) -> None:
        self.values, self.nodelist = values, nodelist

    def render(self, context: template.Context) -> str:
        values = {name: value.resolve(context) for name, value in self.values.items()}
        # The template that is being rendered says what the blocks inside hold.
        place = self.origin.name, self.token and self.token.lineno
        where = (getattr(context.template, "name", ""), place, get_language())
        key = blake2b(ascii((where, values)).encode(), digest_size=16).digest()
        if (part := parts.pop(key, None)) is None:
            part = self.nodelist.render(context.new(values))
        parts[key] = part
        if len(parts) > MOST_PARTS:
            parts.popitem(last=False)
        return part


@register.tag
def remember(parser: Parser, token: Token) -> Remembered:
    """`{% remember seat=seat %}…{% endremember %}`. What is inside sees only the named values, so
    it can never show one viewer what was rendered from another's cards."""
    values = token_kwargs(token.split_contents()[1:], parser)
    nodelist = parser.parse(("endremember",))
    parser.delete_first_token()
    return Remembered(values, nodelist)


@register.filter
def only_if(value: object, condition: bool) -> object:
    return value if condition else None
