"""The pages that belong to neither game."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_safe

from pyramid.rules.levels import Level

LISTED_PAGES = (
    "home",
    "pyramid:today",
    "pyramid:archive",
    "pyramid:rules",
    "pyramid:solve",
    "levelx:table",
    "levelx:archive",
    "levelx:rules",
    "privacy",
)


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    return render(request, "cardsite/home.html")


@require_safe
def robots(request: HttpRequest) -> HttpResponse:
    context = {"sitemap": request.build_absolute_uri(reverse("sitemap"))}
    return render(request, "cardsite/robots.txt", context, content_type="text/plain")


@require_safe
def sitemap(request: HttpRequest) -> HttpResponse:
    paths = [
        *map(reverse, LISTED_PAGES),
        *(reverse("pyramid:level", args=[level]) for level in Level),
    ]
    context = {"urls": map(request.build_absolute_uri, paths)}
    return render(request, "cardsite/sitemap.xml", context, content_type="application/xml")
