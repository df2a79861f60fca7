"""Pages that are the same for everyone: the browser fills them from its own storage."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.formats import get_format
from django.views.decorators.http import require_safe

from cardsite.progress.choices import GROUPS


@require_safe
def page(request: HttpRequest, template: str) -> HttpResponse:
    context = {
        "accounts": settings.CARDSITE_ACCOUNTS,
        "groups": GROUPS,
        "week_start": get_format("FIRST_DAY_OF_WEEK"),
    }
    return render(request, template, context)
