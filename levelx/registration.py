"""What the site needs to know of Level X."""

from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from cardsite.games import Game
from levelx.records import RECORDS

GAME = Game(
    name="levelx",
    title=_("Level X"),
    records=RECORDS,
    public_pages=lambda: (reverse(f"levelx:{page}") for page in ("table", "archive", "rules")),
)
