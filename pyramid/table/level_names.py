"""The levels in the player's words."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from pyramid.rules.levels import Level

LEVEL_NAMES = {
    Level.EASY: _("Easy"),
    Level.MEDIUM: _("Medium"),
    Level.HARD: _("Hard"),
    Level.EXPERT: _("Expert"),
}

LEVEL_LETTERS = {
    Level.EASY: pgettext_lazy("one letter for Easy", "E"),
    Level.MEDIUM: pgettext_lazy("one letter for Medium", "M"),
    Level.HARD: pgettext_lazy("one letter for Hard", "H"),
    Level.EXPERT: pgettext_lazy("one letter for Expert", "X"),
}
