"""A hint and its reason, in a sentence."""

from collections.abc import Sequence

from django.utils.translation import gettext_lazy as _

from cardsite.cards.phrases import as_object
from levelx.bots.choosing import Advice, Reason
from levelx.rules.moves import Add
from levelx.rules.positions import Position
from levelx.words.log import to_group
from levelx.words.names import Player

REASONS = {
    Reason.TAKE_JOKER: _("Take the joker: it stands for any card."),
    Reason.TAKE_FOR_LEVEL: _("Take %(card)s: that brings your level nearer."),
    Reason.TAKE_TO_ADD: _("Take %(card)s: you will be able to add it to a group."),
    Reason.TAKE_FOR_CHANCES: _("Take %(card)s: with it, more cards would help you."),
    Reason.TAKE_PACK: _("Take from the pack: no pile offers anything better."),
    Reason.LAY_TO_WIN: _("Lay down: this level wins the match."),
    Reason.LAY_TO_GO_OUT: _("Lay down: you can empty your hand in this turn."),
    Reason.LAY_BEFORE_OPPONENT: _("Lay down now: %(name)s may go out soon."),
    Reason.LAY_BEFORE_LIMIT: _("Lay down now, before the round ends."),
    Reason.LAY_TO_ADD_NEXT_TURN: _("Lay down now, so that you may add cards in your next turn."),
    Reason.LAY_WHEN_READY: _("Lay down: your level is ready, and it counts only on the table."),
    Reason.ADD_TO_GO_OUT: _("Add %(card)s %(to_group)s: you can go out in this turn."),
    Reason.ADD_TO_SHED: _("Add %(card)s %(to_group)s: that is one card fewer."),
    Reason.DISCARD_TO_GO_OUT: _("Discard %(card)s to go out."),
    Reason.DISCARD_LEAST_USEFUL: _("Discard %(card)s: no card is of less use to you."),
    Reason.DISCARD_SAFE: _("Discard %(card)s: %(name)s may want %(kept)s."),
    Reason.DISCARD_AND_HOLD: _(
        "Discard %(card)s, and lay down later: others could add to your groups."
    ),
}
COMPLETES_LEVEL = _("Take %(card)s: that completes your level.")


def advised(advice: Advice, position: Position, players: Sequence[Player]) -> str:
    move, reason, card, missing, seat, kept = advice
    words = COMPLETES_LEVEL if reason is Reason.TAKE_FOR_LEVEL and missing == 0 else REASONS[reason]
    return words % {
        "card": as_object(card) if card else "",
        "kept": as_object(kept) if kept else "",
        "name": "" if seat is None else players[seat].name,
        "to_group": _to_group(move, position, players) if isinstance(move, Add) else "",
    }


def _to_group(move: Add, position: Position, players: Sequence[Player]) -> str:
    return to_group(move, position, players, you=move.seat == position.seat)
