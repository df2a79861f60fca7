from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_safe

from cardsite.content.models import Page


@require_safe
def page(request: HttpRequest, slug: str) -> HttpResponse:
    found = get_object_or_404(Page, section=Page.SECTION, slug=slug, published=True)
    return render(request, "content/page.html", {"text": found.text})
