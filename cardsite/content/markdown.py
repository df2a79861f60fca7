"""Editors' Markdown as HTML that can run nothing and that the strict CSP accepts."""

import re
from functools import lru_cache

from django.utils.safestring import SafeString
from markdown_it import MarkdownIt

SAFE_SCHEMES = ("http", "https", "mailto")


class _Markdown(MarkdownIt):
    def validateLink(self, url: str) -> bool:  # noqa: N802
        scheme = re.match(r"([^/?#]*):", url)
        return scheme is None or scheme[1].lower() in SAFE_SCHEMES


# This preset escapes raw HTML and has tables. The CSP would refuse pictures from elsewhere.
_markdown = _Markdown("js-default").disable("image")


@lru_cache(maxsize=256)
def render_markdown(text: str) -> SafeString:
    tokens = _markdown.parse(text)
    for token in tokens:
        # A table cell's alignment comes as a style attribute, which the CSP refuses.
        if style := token.attrs.pop("style", None):
            token.attrs["align"] = str(style).removeprefix("text-align:")
    return SafeString(_markdown.renderer.render(tokens, _markdown.options, {}))
