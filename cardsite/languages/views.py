"""The words that scripts need."""

from django.http import HttpRequest, HttpResponse, HttpResponseBase, JsonResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe
from django.views.i18n import JavaScriptCatalog

from cardsite.web.build import build_id

_catalogue = JavaScriptCatalog.as_view(packages=["cardsite"])


@require_safe
def messages(request: HttpRequest) -> HttpResponseBase:
    response = _catalogue(request)
    if request.GET.get("build") == build_id():
        response["Cache-Control"] = "public, max-age=31536000, immutable"
    return response


@require_safe
def offer(request: HttpRequest) -> HttpResponse:
    """Shown on a page of another language, to a browser that is set to this one."""
    # Translators: name your own language in both, as in "Diese Seite gibt es auch auf Deutsch."
    return JsonResponse({"text": _("This site is also in English."), "accept": _("Use English")})
