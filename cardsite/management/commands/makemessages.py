from typing import Any

from django.core.management.base import CommandParser
from django.core.management.commands import makemessages

NOT_OUR_TEXT = ["build", "data", "dist", "node_modules", "static/vendor", "tests"]
# The admin is in English.
FOR_OPERATORS = ["admin", "admin.py", "pyramid/jobs", "pyramid/models", "pyramid/pools"]


class Command(makemessages.Command):
    """Django's own, for the pages and the scripts at once, and for players' words alone."""

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        parser.set_defaults(domain=None, add_location="file", no_obsolete=True, no_wrap=True)

    def handle(self, *args: Any, **options: Any) -> None:
        options["ignore_patterns"] += NOT_OUR_TEXT + FOR_OPERATORS
        for domain in [options["domain"]] if options["domain"] else ["django", "djangojs"]:
            super().handle(*args, **options | {"domain": domain})
