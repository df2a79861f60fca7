"""/healthz, for an operator's monitoring."""

from datetime import datetime

from django.db import Error
from django.http import HttpRequest, JsonResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from pyramid.pools.health import health, is_silent


@require_safe
@never_cache
def healthz(request: HttpRequest) -> JsonResponse:
    """Only a lost database is a 503: players can do without worker and beat for weeks."""
    try:
        found = health()
    except Error:
        return JsonResponse({"status": "down", "database": "down"}, status=503)
    silent = is_silent(found.worker_seen_at) or is_silent(found.beat_seen_at)
    return JsonResponse(
        {
            "status": "degraded" if silent or not found.days_ahead else "ok",
            "database": "ok",
            "worker": sign_of_life(found.worker_seen_at),
            "beat": sign_of_life(found.beat_seen_at),
            "days_written": found.days_written,
            "days_ahead": found.days_ahead,
        }
    )


def sign_of_life(seen_at: datetime | None) -> dict[str, object]:
    return {"status": "silent" if is_silent(seen_at) else "ok", "last_seen": seen_at}
