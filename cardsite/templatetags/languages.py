"""The page's language, and the same page in the others."""

from typing import NamedTuple

from django import template
from django.urls import reverse
from django.utils.encoding import escape_uri_path
from django.utils.translation import get_language, get_language_info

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


@register.simple_tag
def messages_url() -> str:
    return f"{reverse('messages')}?build={build_id()}"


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
