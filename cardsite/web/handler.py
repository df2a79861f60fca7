"""Django's WSGI handler, with what a middleware would come too late for."""

import re
import threading
from functools import lru_cache
from typing import Any

from django.conf import settings
from django.core.handlers.exception import convert_exception_to_response
from django.core.handlers.wsgi import WSGIHandler, WSGIRequest
from django.http import HttpRequest
from django.http.multipartparser import MultiPartParserError
from django.urls import ResolverMatch, get_resolver
from django.utils.module_loading import import_string

from cardsite.web.bodies import FAULT, Environ, has_body, read_body
from cardsite.web.guards import cookie_area
from cardsite.web.waits.database import Lent, use_in_this_thread
from cardsite.web.waits.shares import READING, WRITING

BOUNDARY = re.compile(r';\s*(boundary=(?:"[^"\\]*"|[^;"\s]+))', re.IGNORECASE)
OTHER_CHARSET = re.compile(r';\s*charset=(?!"?(utf-?8|us-ascii)\b)', re.IGNORECASE)
FIRST_FOR_COOKIES = "cardsite.web.guards.confine_cookies"
LONG_PATH = 200
SMALL_FILE = 2**20


class Request(WSGIRequest):
    def parse_file_upload(self, *args: Any) -> Any:
        """Each part has headers of its own, with parameters that can break their parser."""
        try:
            return super().parse_file_upload(*args)
        except (LookupError, TypeError, ValueError) as error:
            raise MultiPartParserError("A part's header is malformed.") from error


class Handler(WSGIHandler):
    request_class = Request
    _thread = threading.local()
    _middleware_chain: Any
    _get_response: Any

    def load_middleware(self, is_async: bool = False) -> None:
        """Public pages have no session and no user, so they skip the middleware for those."""
        super().load_middleware()
        whole, public = self._middleware_chain, convert_exception_to_response(self._get_response)
        for name in reversed(settings.MIDDLEWARE[: settings.MIDDLEWARE.index(FIRST_FOR_COOKIES)]):
            public = convert_exception_to_response(import_string(name)(public))
        self._middleware_chain = lambda asked: (whole if cookie_area(asked) else public)(asked)

    def resolve_request(self, request: HttpRequest) -> ResolverMatch:
        """A game asks for one path over and over. The path also says its language."""
        resolve = _resolve if len(request.path_info) < LONG_PATH else _resolve.__wrapped__
        request.resolver_match = resolve(request.path_info)
        return request.resolver_match

    def __call__(self, environ: Environ, start_response: Any) -> Any:
        if FAULT not in environ and has_body(environ):
            read_body(environ)
        if ";" in environ.get("CONTENT_TYPE", ""):
            _drop_parameters(environ)
        if not hasattr(self._thread, "database"):
            self._thread.database = use_in_this_thread(Lent)
        # /healthz tries for SQLite's write lock.
        reads = environ["REQUEST_METHOD"] in ("GET", "HEAD") and environ["PATH_INFO"] != "/healthz"
        self._thread.database.share = READING if reads else WRITING

        environ.pop("wsgi.file_wrapper", None)
        response: Any = super().__call__(environ, start_response)
        if response.streaming and int(response.get("Content-Length", SMALL_FILE)) >= SMALL_FILE:
            return response
        # A server sends a list in one go, and the database is free before a slow client has read.
        try:
            return [b"".join(response)]
        finally:
            response.close()


@lru_cache(maxsize=512)
def _resolve(path: str) -> ResolverMatch:
    return get_resolver().resolve(path)


def _drop_parameters(environ: Environ) -> None:
    """All text is UTF-8. Django would decode with any codec that the sender names, `hex` too."""
    given = environ["CONTENT_TYPE"]
    kind = given.partition(";")[0].strip().lower()
    boundary = BOUNDARY.search(given)
    is_multipart = kind == "multipart/form-data"
    environ["CONTENT_TYPE"] = f"{kind}; {boundary[1]}" if is_multipart and boundary else kind
    is_form = kind == "application/x-www-form-urlencoded" and has_body(environ)
    if is_form and OTHER_CHARSET.search(given):
        environ[FAULT] = environ.get(FAULT) or 415
