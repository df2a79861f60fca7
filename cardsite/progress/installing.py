"""What puts the site on a home screen, and shows a page of ours when it is offline."""

import json
from functools import cache
from hashlib import sha256
from pathlib import Path

from django.contrib.staticfiles import finders
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

NIGHT = "#0c4535"
# All that the offline page loads.
OFFLINE_FILES = (
    "css/cardsite/site.css",
    "css/cardsite/card.css",
    "css/progress/offline.css",
    "js/boot.js",
    "js/progress/offline.js",
    "icon.svg",
)


@require_safe
def manifest(request: HttpRequest) -> JsonResponse:
    icons = [
        {"src": static(f"icons/{name}.png"), "sizes": size, "type": "image/png", "purpose": purpose}
        for name, size, purpose in (
            ("192", "192x192", "any"),
            ("512", "512x512", "any"),
            ("maskable", "512x512", "maskable"),
        )
    ]
    shortcuts = {"/pyramid/": _("Pyramid"), "/levelx/": _("Level X"), "/progress/": _("Progress")}
    content = {
        "name": "Cardsite",
        "description": _("Daily Pyramid solitaire and Level X rummy."),
        "start_url": "/",
        "display": "standalone",
        "background_color": NIGHT,
        "theme_color": NIGHT,
        "icons": icons,
        "shortcuts": [{"name": name, "url": url} for url, name in shortcuts.items()],
    }
    return JsonResponse(content, content_type="application/manifest+json")


@require_safe
def service_worker(request: HttpRequest) -> HttpResponse:
    """Served from the root, since a worker looks after only what lies below its own address."""
    return HttpResponse(_worker_script(), "text/javascript; charset=utf-8")


@cache
def _worker_script() -> str:
    # The script changes with the page that it keeps, which is what makes browsers update both.
    page = render_to_string("progress/offline.html")
    offline = {
        "version": sha256(page.encode()).hexdigest()[:10],
        "page": reverse("offline"),
        "files": [static(name) for name in OFFLINE_FILES],
    }
    source = Path(str(finders.find("js/progress/worker.js"))).read_text(encoding="utf-8")
    return f"const OFFLINE = {json.dumps(offline)};\n{source}"
