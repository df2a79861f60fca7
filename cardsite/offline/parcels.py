"""Several pages in one reply. They are so alike that each after the first packs into a kilobyte."""

import json
from copy import copy
from urllib.parse import urlsplit

import brotli
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBadRequest, QueryDict
from django.urls import resolve
from django.utils.cache import patch_vary_headers
from django.views.decorators.http import require_safe

from cardsite.offline.plan import plan
from cardsite.web.rates import RateLimit
from cardsite.web.replies import accepts_brotli

MOST_PAGES = 16
# A class that opens the site together gets its pages, and one address a fifth of a core.
parcel_rate = RateLimit(per_second=4, burst=400, per_cpu_second=20)


@require_safe
@parcel_rate
def parcel(request: HttpRequest) -> HttpResponse:
    """For each `?page=`, its address and HTML, or null where it cannot be had just now."""
    asked, offered = request.GET.getlist("page"), plan()
    if len(asked) > MOST_PAGES or not all(map(offered.allows, asked)):
        words = f"Ask for at most {MOST_PAGES} of the pages that plan.json names."
        return HttpResponseBadRequest(words, content_type="text/plain")
    pages = json.dumps([_visit(request, address) for address in asked], ensure_ascii=False)
    response = HttpResponse(pages, content_type="application/json")
    # gzip looks back 32 KB, which is less than one page.
    if accepts_brotli(request):
        response.content = brotli.compress(response.content, quality=5)
        response["Content-Encoding"] = "br"
    patch_vary_headers(response, ["Accept-Encoding"])
    return response


def _visit(request: HttpRequest, address: str) -> dict[str, str] | None:
    parts, inner = urlsplit(address), copy(request)
    inner.path = inner.path_info = parts.path
    inner.GET = QueryDict(parts.query)
    try:
        inner.resolver_match = match = resolve(parts.path)
        response = match.func(inner, *match.args, **match.kwargs)
    except Http404:
        return None
    if response.status_code == 302:
        return _visit(request, response["Location"])
    return {"address": address, "html": response.text} if response.status_code == 200 else None
