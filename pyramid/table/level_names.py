"""The levels in the player's words."""

from django.utils.translation import gettext_lazy as _

from pyramid.rules.levels import Level

LEVEL_NAMES = {
    Level.EASY: _("Easy"),
    Level.MEDIUM: _("Medium"),
    Level.HARD: _("Hard"),
    Level.EXPERT: _("Expert"),
}
