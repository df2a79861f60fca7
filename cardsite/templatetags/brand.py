"""The operator's own logo and style sheet, from `brand/` in the data folder."""

from django import template
from django.conf import settings
from django.templatetags.static import static

LOGOS = ("logo.svg", "logo.png", "logo.webp", "logo.jpg")

register = template.Library()


@register.simple_tag
def own_logo() -> str:
    return _first_of(*LOGOS)


@register.simple_tag
def own_stylesheet() -> str:
    return _first_of("style.css")


def _first_of(*names: str) -> str:
    """A file's URL, or nothing. Only what was there at the start has been collected."""
    found = (static(f"brand/{name}") for name in names if name in settings.CARDSITE_BRAND_FILES)
    return next(found, "")
