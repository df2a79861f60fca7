"""Views that answer htmx with a fragment, and a plain visit with the whole page."""

from collections.abc import Mapping
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.cache import patch_vary_headers
from django_htmx.middleware import HtmxDetails


class HtmxRequest(HttpRequest):
    """A request as django-htmx's middleware hands it on, for annotations."""

    htmx: HtmxDetails


def fragment_or_page(
    request: HtmxRequest,
    fragment: str,
    page: str,
    context: Mapping[str, Any] | None = None,
    status: int = 200,
) -> HttpResponse:
    """Renders one of two templates. htmx wants the page too when it follows a link or goes Back."""
    htmx = request.htmx
    is_part = htmx and not (htmx.boosted or htmx.history_restore_request)
    response = render(request, fragment if is_part else page, context, status=status)
    patch_vary_headers(response, ["HX-Request", "HX-Boosted", "HX-History-Restore-Request"])
    return response
