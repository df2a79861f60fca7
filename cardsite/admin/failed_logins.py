"""django-axes locks out an address for all of its rows together, but lists each on its own."""

from datetime import datetime
from typing import Any

from axes.admin import AccessAttemptAdmin
from axes.models import AccessAttempt
from django.conf import settings
from django.contrib import admin, messages
from django.db.models import OuterRef, Q, QuerySet, Subquery, Sum
from django.http import HttpRequest
from django.utils import timezone

admin.site.unregister(AccessAttempt)


def _counted_since() -> datetime:
    return timezone.now() - settings.AXES_COOLOFF_TIME


class LockedOutFilter(admin.SimpleListFilter):
    title = "lock-out"
    parameter_name = "locked_out"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [("yes", "Locked out"), ("no", "Not locked out")]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        locked = Q(failures__gte=settings.AXES_FAILURE_LIMIT)
        conditions = {"yes": locked, "no": ~locked | Q(failures=None)}
        return queryset.filter(conditions.get(self.value() or "", Q()))


@admin.register(AccessAttempt)
class FailedLoginAdmin(AccessAttemptAdmin):
    list_display = ["attempt_time", "ip_address", "username", "failures_since_start", "status"]
    list_filter = [LockedOutFilter, "path_info"]
    actions = ["end_lockouts"]

    def get_queryset(self, request: HttpRequest) -> Any:
        counted = AccessAttempt.objects.filter(
            ip_address=OuterRef("ip_address"), attempt_time__gte=_counted_since()
        )
        total = counted.values("ip_address").annotate(total=Sum("failures_since_start"))
        return super().get_queryset(request).annotate(failures=Subquery(total.values("total")))

    def status(self, obj: Any) -> str:
        left = settings.AXES_FAILURE_LIMIT - (obj.failures or 0)
        if left <= 0:
            return "Locked out"
        return "Lapsed" if obj.attempt_time < _counted_since() else f"Tries left: {left}"

    @admin.action(description="End the lock-out of these addresses", permissions=["delete"])
    def end_lockouts(self, request: HttpRequest, attempts: QuerySet[Any]) -> None:
        addresses = set(attempts.values_list("ip_address", flat=True))
        AccessAttempt.objects.filter(ip_address__in=addresses).delete()
        messages.success(request, "These addresses have all their tries again.")
