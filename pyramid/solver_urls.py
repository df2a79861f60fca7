"""The routes that run the solver."""

from django.http import HttpRequest, HttpResponse
from django.urls import path


def not_served(request: HttpRequest, **route: str) -> HttpResponse:
    return HttpResponse(status=501)


urlpatterns = [
    *(
        path(f"{name}/<build>/<code>/", not_served, name=name)
        for name in ("hint", "outlook", "review", "par")
    ),
    path("solve/", not_served, name="solve"),
    path("practice/<level:level>/", not_served, name="practice"),
]
