"""The settings page's choices. static/js/boot.js knows the same values, and their defaults."""

from typing import TYPE_CHECKING, NamedTuple

from django.utils.translation import gettext_lazy as _

if TYPE_CHECKING:
    from django.utils.functional import _StrOrPromise as Words


class Setting(NamedTuple):
    name: str
    label: "Words"
    choices: dict[str, "Words"]
    help: "Words" = ""


TABLE = (
    Setting("theme", _("Theme"), {"auto": _("Auto"), "light": _("Light"), "dark": _("Dark")}),
    Setting("suits", _("Suit colours"), {"two": _("Two"), "four": _("Four")}),
    Setting(
        "hand",
        _("Controls"),
        {"left": _("Left hand"), "right": _("Right hand")},
        _("Puts the main button under your thumb."),
    ),
    Setting(
        "motion",
        _("Animation"),
        {"slow": _("Slow"), "normal": _("Normal"), "fast": _("Fast"), "off": _("Off")},
        _("Always off while your device asks for less motion."),
    ),
)
COACH = (
    Setting(
        "hints",
        _("Hints"),
        {"move": _("Whole move"), "nudge": _("Nudge first")},
        _("A nudge shows one card. Ask again for the move."),
    ),
    Setting(
        "light",
        _("“Can still be won” light"),
        {"off": _("Off"), "on": _("On")},
        _("Tells you after each move whether a win is still there."),
    ),
)
GROUPS = ((_("The table"), TABLE), (_("Pyramid’s coach"), COACH))
