"""Headers that every reply carries."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse

CONTENT_SECURITY_POLICY = (
    "default-src 'self'; base-uri 'none'; form-action 'self'; "
    "frame-ancestors 'none'; object-src 'none'"
)

View = Callable[[HttpRequest], HttpResponse]


def default_headers(get_response: View) -> View:
    """A strict CSP everywhere, and revalidation unless the view chose its own caching."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        response.headers.setdefault("Content-Security-Policy", CONTENT_SECURITY_POLICY)
        caching = "no-cache" if response.status_code < 400 else "no-store"
        response.headers.setdefault("Cache-Control", caching)
        return response

    return middleware
