"""The pages around the table."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from cardsite.calendar.months import month_asked
from pyramid.table.level_names import LEVEL_LETTERS, LEVEL_NAMES


@require_safe
def today(request: HttpRequest) -> HttpResponse:
    return render(request, "pyramid/today.html", {"levels": LEVEL_NAMES})


@require_safe
def archive(request: HttpRequest) -> HttpResponse:
    levels = [(level, name, LEVEL_LETTERS[level]) for level, name in LEVEL_NAMES.items()]
    context = {"month": month_asked(request), "levels": levels}
    return render(request, "pyramid/archive.html", context)


@require_safe
def rules(request: HttpRequest) -> HttpResponse:
    examples = ["Ks", "Qh Ac", "Jd 2s", "Tc 3h", "9h 4s", "8s 5d", "7d 6c"]
    return render(request, "pyramid/rules.html", {"examples": examples})
