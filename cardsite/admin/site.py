"""The stock admin, with what an operator uses most at the top."""

from importlib import import_module
from typing import Any

from django.contrib import admin
from django.contrib.admin import apps
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

APP_ORDER = ["pyramid", "content", "cardsite", "accounts", "auth"]
MODEL_ORDER = ["Pool", "Deal", "Day", "Job", "Schedule"]
# The settings keep these two tables of django-axes empty.
UNUSED = {"AccessLog", "AccessFailureLog"}


class Site(admin.AdminSite):
    site_header = site_title = _("Cardsite admin")
    index_title = _("Run the site")

    def get_app_list(self, request: HttpRequest, app_label: str | None = None) -> list[Any]:
        listed = super().get_app_list(request, app_label)
        for app in listed:
            models = [model for model in app["models"] if model["object_name"] not in UNUSED]
            app["models"] = sorted(models, key=lambda m: _rank(m["object_name"], MODEL_ORDER))
            if app["app_label"] == "axes":
                app["name"] = _("Failed logins")
        return sorted(listed, key=lambda app: _rank(app["app_label"], APP_ORDER))


class AdminConfig(apps.AdminConfig):
    default_site = "cardsite.admin.site.Site"

    def ready(self) -> None:
        super().ready()
        # This package loads before the models do, so its __init__.py cannot register them.
        import_module("cardsite.admin.schedules")


def _rank(name: str, order: list[str]) -> int:
    return order.index(name) if name in order else len(order)
