"""Tags that make a board quick to render. A move changes few of its parts."""

import json
import re
from collections import OrderedDict
from collections.abc import Sequence
from hashlib import blake2b

from django import template
from django.template.base import FilterExpression, NodeList, Parser, Token, token_kwargs
from django.utils.translation import get_language

MOST_PARTS = 12_000
INDENT = re.compile("\n +")

register = template.Library()
# In UTF-8, since one curly apostrophe doubles the size of a string.
parts: OrderedDict[bytes, bytes] = OrderedDict()


class Unindented(template.Node):
    # Or `{% extends %}` would search it for blocks at each rendering. They can be filled anyway.
    child_nodelists = ()

    def __init__(self, nodelist: NodeList) -> None:
        self.nodelist = nodelist

    def render(self, context: template.Context) -> str:
        lines = INDENT.sub("\n", self.nodelist.render(context))
        return lines.replace("\ndata-", " data-").replace("\n", "")


class Remembered(Unindented):
    def __init__(self, values: dict[str, FilterExpression], nodelist: NodeList) -> None:
        self.values, self.nodelist = values, nodelist

    def render(self, context: template.Context) -> str:
        values = {name: value.resolve(context) for name, value in self.values.items()}
        # The template that is being rendered says what the blocks inside hold.
        place = self.origin.name, self.token and self.token.lineno
        where = (getattr(context.template, "name", ""), place, get_language())
        key = blake2b(json.dumps((where, values)).encode(), digest_size=16).digest()
        if (part := parts.pop(key, None)) is None:
            part = super().render(context.new(values)).encode()
        parts[key] = part
        if len(parts) > MOST_PARTS:
            parts.popitem(last=False)
        return part.decode()


@register.tag
def unindent(parser: Parser, token: Token) -> Unindented:
    """Indentation would be a tenth of a compressed reply. `data-` attributes stay apart."""
    return Unindented(_until(parser, "endunindent"))


@register.tag
def remember(parser: Parser, token: Token) -> Remembered:
    """`{% remember seat=seat %}…{% endremember %}`. What is inside sees only the named values, so
    it can never show one viewer what was rendered from another's cards."""
    values = token_kwargs(token.split_contents()[1:], parser)
    return Remembered(values, _until(parser, "endremember"))


def _until(parser: Parser, end: str) -> NodeList:
    nodelist = parser.parse((end,))
    parser.delete_first_token()
    return nodelist


@register.filter
def only_if(value: object, condition: bool) -> object:
    return value if condition else None


@register.filter
def at(values: Sequence[object], place: int) -> object:
    return values[place] if values else None
