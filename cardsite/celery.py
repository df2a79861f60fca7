import os
import sys
from typing import Any

from celery import Celery, signals
from celery.loaders.app import AppLoader

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "cardsite.settings")


class Loader(AppLoader):
    def import_from_cwd(self, module: str, imp: Any = None, package: str | None = None) -> Any:
        return self.import_module(module, package)


# Celery puts the current folder first on the path, where a stray solver.py would pass for ours.
_path = list(sys.path)
app = Celery("cardsite", loader=f"{__name__}:Loader")
sys.path[:] = _path
app.config_from_object("django.conf:settings", namespace="CELERY")
app.autodiscover_tasks()


@signals.setup_logging.connect
def keep_django_logging(**kwargs: Any) -> None:
    """Celery leaves logging alone when anything listens to this signal."""
