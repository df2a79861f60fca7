from typing import Any

from django.core.management.commands import makemessages

NOT_OUR_TEXT = ["build", "data", "dist", "node_modules", "static/vendor", "tests"]


class Command(makemessages.Command):
    """Django's own, kept out of the folders that hold copies and other people's code."""

    def handle(self, *args: Any, **options: Any) -> str | None:
        options["ignore_patterns"] += NOT_OUR_TEXT
        return super().handle(*args, **options)
