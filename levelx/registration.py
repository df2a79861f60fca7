"""What the site needs to know of Level X."""

import re

from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from cardsite.accounts.records import DAY
from cardsite.games import Game, Records

GAME = Game(
    name="levelx",
    title=_("Level X"),
    records=Records(re.compile(f"levelx:daily:{DAY}|levelx:[0-9a-f]{{16}}")),
    public_pages=lambda: (reverse(f"levelx:{page}") for page in ("table", "archive", "rules")),
)
