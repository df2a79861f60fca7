import threading
from importlib import import_module

from django.apps import AppConfig
from django.core import checks
from django.urls import register_converter
from django.utils.translation import trans_real

from cardsite.calendar.converters import DayConverter
from cardsite.checks import check_package_names


class CardsiteConfig(AppConfig):
    name = "cardsite"
    verbose_name = "Site"

    def ready(self) -> None:
        checks.register(check_package_names)
        register_converter(DayConverter, "day")
        # Django's own keeps the language behind one lock, for async views, and we have none.
        # Under load every thread queued at that lock for every word.
        vars(trans_real)["_active"] = threading.local()
        # Loaded here, not in __init__.py, so that importing a card pulls in nothing.
        import_module("cardsite.celery")
