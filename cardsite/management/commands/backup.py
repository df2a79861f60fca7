from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from cardsite.backups.files import BackupError
from cardsite.backups.saving import back_up


class Command(BaseCommand):
    help = "Write the database and the generated key to one file. The site may be running."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE")

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        try:
            header = back_up(file)
        except BackupError as error:
            raise CommandError(error) from None
        self.stdout.write(f"Backed up to {file}.")
        if not header.key:
            self.stdout.write("It does not hold SECRET_KEY, which you set yourself. Keep that too.")
