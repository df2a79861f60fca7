"""A language is a prefix, as in `/de/pyramid/`. No prefix means the site's own language."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.urls import LocalePrefixPattern, URLPattern, URLResolver
from django.utils import translation

from cardsite.web.headers import View


def languages() -> list[str]:
    return [code for code, _name in settings.LANGUAGES]


def prefix_of(language: str | None) -> str:
    return "" if language in (None, settings.LANGUAGE_CODE) else f"/{language}"


def split_prefix(path: str) -> tuple[str | None, str]:
    """The language that a path names, if any, and the path without it."""
    first, slash, rest = path[1:].partition("/")
    return (first, slash + rest) if first in languages() else (None, path)


def use_language(get_response: View) -> View:
    """Django's own middleware also heeds a cookie and a header, which would spoil caching."""

    def middleware(request: HttpRequest) -> HttpResponse:
        language, path = split_prefix(request.path_info)
        if path.startswith("/admin/"):
            language = "en"
        if language is None:
            return get_response(request)
        with translation.override(language):
            return get_response(request)

    return middleware


class _Prefix(LocalePrefixPattern):
    def match(self, path: str) -> tuple[str, tuple[()], dict[str, str]]:
        """The site's own language answers under its prefix too, so links outlive a change of it."""
        return path.removeprefix(f"{translation.get_language()}/"), (), {}


def in_each_language(*routes: URLPattern | URLResolver) -> URLResolver:
    return URLResolver(_Prefix(prefix_default_language=False), list(routes))
