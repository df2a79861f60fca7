from django.db import models
from django.urls import reverse
from django.utils.safestring import SafeString
from django.utils.translation import gettext_lazy as _

from cardsite.content.markdown import render_markdown

LONGEST_BODY = 20_000


class Entry(models.Model):
    """One titled piece of a game's rules page."""

    class Game(models.TextChoices):
        PYRAMID = "pyramid", _("Pyramid")
        LEVELX = "levelx", _("Level X")

    class Section(models.TextChoices):
        RULES = "rules", _("Rules")
        TIPS = "tips", _("Tips")
        FAQ = "faq", _("FAQ")

    game = models.CharField(_("game"), max_length=10, choices=Game)
    section = models.CharField(_("section"), max_length=10, choices=Section)
    title = models.CharField(_("title"), max_length=200)
    slug = models.SlugField(
        _("slug"), max_length=80, help_text=_("The entry's name in links to it.")
    )
    body = models.TextField(
        _("text"),
        max_length=LONGEST_BODY,
        help_text=_("Markdown, with tables. HTML is shown as text."),
    )
    order = models.PositiveSmallIntegerField(
        _("order"), default=100, help_text=_("Lower numbers come first in their section.")
    )
    published = models.BooleanField(_("published"), default=False)

    class Meta:
        verbose_name = _("entry")
        verbose_name_plural = _("entries")
        ordering = ["order", "pk"]
        constraints = [
            models.UniqueConstraint(fields=["game", "section", "slug"], name="one_entry_a_slug")
        ]

    def __str__(self) -> str:
        return self.title

    def get_absolute_url(self) -> str:
        return reverse(f"{self.game}:rules")

    @property
    def html(self) -> SafeString:
        return render_markdown(self.body)
