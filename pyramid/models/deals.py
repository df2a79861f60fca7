"""Verified deals, and the days on which they are served."""

from django.db import models
from django.db.models import Q
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from cardsite.cards import Card
from pyramid.rules.codes import parse_code
from pyramid.table.level_names import LEVEL_NAMES

POOL_SIZE = 400
LEVEL_CHOICES = [(level.value, name) for level, name in LEVEL_NAMES.items()]


class Deals(models.QuerySet["Deal"]):
    def active(self) -> "Deals":
        return self.filter(slot__gte=0)  # a range, which SQLite looks up in an index


class Deal(models.Model):
    """A deal is active while it has a slot. Without one it is in the reserve, or retired."""

    code = models.CharField(_("code"), max_length=53, unique=True)
    level = models.CharField(_("level"), max_length=6, choices=LEVEL_CHOICES)
    positions = models.PositiveIntegerField(_("positions"))
    casual_win_rate = models.FloatField(_("casual win rate"))
    grader_version = models.PositiveSmallIntegerField(_("grader version"))
    line = models.TextField(_("winning line"))
    par_line = models.TextField(_("shortest line"), blank=True)
    slot = models.PositiveSmallIntegerField(_("slot"), null=True, blank=True)
    retired = models.BooleanField(_("retired"), default=False)
    pinned_to = models.DateField(_("pinned to"), null=True, blank=True)
    added_at = models.DateTimeField(_("added"), auto_now_add=True)

    objects = Deals.as_manager()

    class Meta:
        verbose_name = _("deal")
        verbose_name_plural = _("deals")
        indexes = [models.Index(fields=["slot", "level", "retired"], name="deals_by_standing")]
        constraints = [
            # Together these two keep every pool within its size.
            models.UniqueConstraint(fields=["level", "slot"], name="one_deal_a_slot"),
            models.CheckConstraint(condition=Q(slot__lt=POOL_SIZE), name="slot_within_pool"),
            models.CheckConstraint(
                condition=Q(retired=False) | Q(slot=None), name="retired_deal_has_no_slot"
            ),
        ]

    def __str__(self) -> str:
        words = {"level": self.get_level_display(), "number": self.pk}
        return gettext("%(level)s deal %(number)s") % words

    @property
    def cards(self) -> tuple[Card, ...]:
        return parse_code(self.code)

    @property
    def par(self) -> int | None:
        """The length of the shortest win, once it has been found."""
        return len(self.par_line.split()) or None


class Day(models.Model):
    """A day's deal at one level. It follows its slot until the day opens, and then is fixed."""

    date = models.DateField(_("date"))
    level = models.CharField(_("level"), max_length=6, choices=LEVEL_CHOICES)
    deal = models.ForeignKey(Deal, models.PROTECT, related_name="days", verbose_name=_("deal"))

    class Meta:
        verbose_name = _("day")
        verbose_name_plural = _("days")
        indexes = [models.Index(fields=["level", "date"], name="days_by_level")]
        constraints = [models.UniqueConstraint(fields=["date", "level"], name="one_deal_a_day")]

    def __str__(self) -> str:
        return f"{self.date} {self.get_level_display()}"


class Pool(Deal):
    """Gives the overview of the pools its place and its permission in the admin."""

    class Meta:
        proxy = True
        default_permissions = ["view"]
        verbose_name = _("pool")
        verbose_name_plural = _("pools")
