"""When to lay down a level that is ready.

A level that stays in hand loses nothing in speed: the cards that could be added to it wait beside
it, and all go at once. Meanwhile rivals cannot add to its groups. The one risk is that the round
ends first.
"""

from levelx.bots.choosing import Advice, Reason
from levelx.bots.view import View
from levelx.rules.finder import missing
from levelx.rules.laying import best_ways, left_after_laying
from levelx.rules.positions import TURNS_EACH

NEARLY_OUT = 1  # A rival with this many cards can go out with one lucky draw.
NEARLY_OUT_IN_A_CROWD = 2  # With more rivals, new groups may appear before its turn.
LEFT_BY_HOUSE_RULE = 2


def reason_to_lay(view: View) -> Advice | None:
    """The lay-down and why it is time, or None if the level is not ready or is better held."""
    if missing(view.level, view.hand):
        return None
    lay = best_ways(view.level, view.hand, view.tables)[0]
    left = left_after_laying(view.level, view.hand, lay, view.tables)
    if view.level == view.options.levels[-1]:
        return Advice(lay, Reason.LAY_TO_WIN)
    if view.options.add_next_turn:
        if left <= LEFT_BY_HOUSE_RULE:
            return Advice(lay, Reason.LAY_TO_ADD_NEXT_TURN)
    elif left <= 1:
        return Advice(lay, Reason.LAY_TO_GO_OUT)
    if view.turns >= (TURNS_EACH - 1) * len(view.levels):
        return Advice(lay, Reason.LAY_BEFORE_LIMIT)
    if (seat := _nearly_out(view)) is not None:
        return Advice(lay, Reason.LAY_BEFORE_RIVAL, seat=seat)
    return None


def _nearly_out(view: View) -> int | None:
    few = NEARLY_OUT if len(view.rivals) == 1 else NEARLY_OUT_IN_A_CROWD
    # If a rival would win the match by going out, marking a level first is no comfort.
    rivals = [seat for seat in view.rivals if view.levels[seat] + 1 < view.options.levels[-1]]
    return next((seat for seat in rivals if view.hand_sizes[seat] <= few), None)
