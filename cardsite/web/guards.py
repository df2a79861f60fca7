"""Middleware that bounds what a request may bring, and where cookies may go."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from cardsite.web.headers import View

COOKIE_AREAS = ("/account/", "/admin/")


def limit_body(get_response: View) -> View:
    """Refuses a huge request unread. Django's own limit leaves uploaded files out."""

    def middleware(request: HttpRequest) -> HttpResponse:
        length = request.META.get("CONTENT_LENGTH") or "0"
        with_files = request.content_type == "multipart/form-data"
        most = settings.CARDSITE_MAX_UPLOAD if with_files else settings.DATA_UPLOAD_MAX_MEMORY_SIZE
        if length.isdecimal() and int(length) > most:
            message = _("That is too much to send at once: the limit is %(size)s MB.")
            return HttpResponse(
                message % {"size": most // 2**20}, "text/plain; charset=utf-8", status=413
            )
        return get_response(request)

    return middleware


def confine_cookies(get_response: View) -> View:
    """Ties each cookie to the area that set it, so that no public page is ever sent one."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        for cookie in response.cookies.values():
            for area in COOKIE_AREAS:
                if request.path.startswith(area):
                    cookie["path"] = area
        return response

    return middleware
