"""Django's middleware for tags and compression, made cheaper for a reply that never changes.

Every Pyramid move is one. It holds no secret, and nobody ever asks whether it is still fresh.
"""

import zlib

from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.middleware.gzip import GZipMiddleware, re_accepts_gzip
from django.middleware.http import ConditionalGetMiddleware
from django.utils.cache import patch_vary_headers


def _is_immutable(response: HttpResponseBase) -> bool:
    return response.get("Cache-Control", "").endswith("immutable")


def accepts_brotli(request: HttpRequest) -> bool:
    return "br" in request.headers.get("Accept-Encoding", "").replace(",", " ").split()


class Tagging(ConditionalGetMiddleware):
    def process_response(
        self, request: HttpRequest, response: HttpResponseBase
    ) -> HttpResponseBase:
        if _is_immutable(response):
            return response
        return super().process_response(request, response)


class Compressing(GZipMiddleware):
    def process_response(
        self, request: HttpRequest, response: HttpResponseBase
    ) -> HttpResponseBase:
        if "Content-Encoding" in response:
            return response
        is_welcome = re_accepts_gzip.search(request.META.get("HTTP_ACCEPT_ENCODING", ""))
        if not (is_welcome and isinstance(response, HttpResponse) and _is_immutable(response)):
            return super().process_response(request, response)
        # A third of the usual work, for an eighth more bytes.
        packer = zlib.compressobj(level=3, wbits=16 + 14, memLevel=7)
        response.content = packed = packer.compress(response.content) + packer.flush()
        response["Content-Length"] = len(packed)
        response["Content-Encoding"] = "gzip"
        patch_vary_headers(response, ["Accept-Encoding"])
        return response
