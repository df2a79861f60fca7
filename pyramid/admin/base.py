"""What the admin's own pages share."""

from collections.abc import Callable
from typing import Any

from django.contrib import admin
from django.contrib.auth.decorators import permission_required
from django.http import HttpRequest, HttpResponse
from django.template.response import TemplateResponse
from django.urls import URLPattern, path

from cardsite.web.fragments import HtmxRequest, fragment_or_page
from pyramid.jobs.control import start_job
from pyramid.models import Job
from pyramid.pools.filling import shortage
from pyramid.rules.levels import Level


class ReadOnlyAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    """No stock form writes these rows. They change through views that keep the pools' rules."""

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def route(
        self, route: str, view: Callable[..., HttpResponse], name: str, *, needs: str
    ) -> URLPattern:
        """A view for staff who have the permission that it needs, such as "change"."""
        app, model = self.opts.app_label, self.opts.model_name
        guard = permission_required(f"{app}.{needs}_{model}", raise_exception=True)
        return path(route, self.admin_site.admin_view(guard(view)), name=f"{app}_{model}_{name}")

    def page(self, request: HttpRequest, template: str, **context: Any) -> TemplateResponse:
        request.current_app = self.admin_site.name
        context |= self.admin_site.each_context(request) | {"opts": self.opts}
        return TemplateResponse(request, f"admin/pyramid/{template}.html", context)


def live(request: HtmxRequest, page: TemplateResponse, template: str) -> HttpResponse:
    """The page, or for htmx the part of it that polls."""
    whole, part = f"admin/pyramid/{template}.html", f"admin/pyramid/{template}_live.html"
    return fragment_or_page(request, part, whole, page.context_data)


def queue_refill(level: str) -> bool:
    """Start a fill if the level is short, and say whether it was."""
    if is_short := bool(shortage([Level(level)])):
        start_job(Job.Kind.FILL, level)
    return is_short
