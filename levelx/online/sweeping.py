"""The upkeep of tables that nobody is looking at."""

from contextlib import suppress

from django.utils import timezone

from levelx.online import rows
from levelx.online.models import TableRow
from levelx.online.presence import attend
from levelx.online.stored import NewerTableError

AT_A_TIME = 500


def sweep() -> None:
    now = timezone.now()
    old = TableRow.objects.filter(moved_at__lt=now - rows.KEPT_FOR).values_list("id", flat=True)
    while batch := list(old[:AT_A_TIME]):
        rows.delete(batch)
    TableRow.objects.filter(maker__gt="", created_at__lt=now - rows.COUNTED_FOR).update(maker="")
    attend(here=(), left=())
    for table_id in TableRow.objects.filter(deadline__lt=now).values_list("id", flat=True):
        with suppress(rows.NoTableError, NewerTableError):
            rows.load(table_id)
