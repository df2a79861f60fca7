"""What the site needs to know of Level X."""

from django.conf import settings
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from cardsite.games import Doorbell, Game, Task
from levelx.online import presence, rows
from levelx.records import RECORDS


def public_pages() -> list[str]:
    pages = ["table", "archive", "rules", *["online:tables"] * settings.CARDSITE_TABLES]
    return [reverse(f"levelx:{page}") for page in pages]


GAME = Game(
    name="levelx",
    title=_("Level X"),
    records=RECORDS,
    public_pages=public_pages,
    tasks=(Task("levelx.tasks.sweep_tables", "Sweep online tables", "*/5 * * * *"),),
    doorbell=Doorbell(rows.versions, presence.attend),
)
