import secrets
from datetime import date

from django.db import models
from django.utils.translation import gettext_lazy as _

from levelx.one_screen.saving import SEED_BYTES
from levelx.online.models import Presence, TableRow  # noqa: F401 (Django finds models here)


def new_seed() -> str:
    return secrets.token_hex(SEED_BYTES)


class DailySeed(models.Model):
    """What a day's match is shuffled from. It is drawn when the first player asks for it."""

    day = models.DateField(_("day"), primary_key=True)
    seed = models.CharField(_("seed"), max_length=2 * SEED_BYTES, default=new_seed)

    def __str__(self) -> str:
        return self.day.isoformat()


def seed_of(day: date) -> int:
    return int(DailySeed.objects.get_or_create(day=day)[0].seed, 16)
