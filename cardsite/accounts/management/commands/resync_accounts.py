from typing import Any

from django.core.management.base import BaseCommand

from cardsite.accounts.models import Progress, new_key


class Command(BaseCommand):
    help = "After a restore: have each player's devices send all that they hold again."

    def handle(self, *args: Any, **options: Any) -> None:
        accounts = [
            Progress(pk=pk, key=new_key()) for pk in Progress.objects.values_list("pk", flat=True)
        ]
        Progress.objects.bulk_update(accounts, ["key"], batch_size=500)
        self.stdout.write(f"Accounts that will sync afresh: {len(accounts)}")
