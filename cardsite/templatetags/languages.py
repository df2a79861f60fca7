"""The page's language, and the same page in the others."""

from typing import NamedTuple

from django import template
from django.urls import reverse
from django.utils.encoding import escape_uri_path
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import get_language, get_language_info

from cardsite.languages.catalogues import known_game
from cardsite.languages.prefixes import languages, prefix_of, split_prefix
from cardsite.web.build import build_id

register = template.Library()


class Version(NamedTuple):
    language: str
    name: str
    path: str


@register.simple_tag
def language_prefix() -> str:
    return prefix_of(get_language())


@register.simple_tag
def language_codes() -> str:
    return " ".join(languages())


@register.simple_tag(takes_context=True)
def messages_url(context: template.Context) -> SafeString:
    """The ampersand stays bare, since the service worker reads addresses from a page's source."""
    route = getattr(getattr(context, "request", None), "resolver_match", None)
    game = known_game(route.namespace.partition(":")[0]) if route else ""
    return format_html("{}?build={}&game={}", reverse("messages"), build_id(), game)


@register.simple_tag(takes_context=True)
def page_versions(context: template.Context) -> list[Version]:
    """A page that no route made, such as an error's, leads to each language's home page."""
    request = getattr(context, "request", None)
    path = split_prefix(request.path)[1] if request and request.resolver_match else "/"
    return [
        Version(
            language,
            get_language_info(language)["name_local"].capitalize(),
            prefix_of(language) + escape_uri_path(path),
        )
        for language in languages()
    ]
