"""The expert's move and its reason, in a sentence."""

from collections.abc import Sequence

from django.utils.translation import gettext_lazy as _

from cardsite.cards.names import card_name
from levelx.bots.choosing import Advice, Reason
from levelx.rules.moves import Add
from levelx.rules.positions import Position
from levelx.words.log import group_name
from levelx.words.names import Player

REASONS = {
    Reason.TAKE_JOKER: _("Take the joker: it stands for any card."),
    Reason.TAKE_FOR_LEVEL: _("Take the %(card)s: it brings your level nearer."),
    Reason.TAKE_TO_ADD: _("Take the %(card)s: you will be able to add it to a group."),
    Reason.TAKE_FOR_CHANCES: _("Take the %(card)s: with it, more cards would help you."),
    Reason.TAKE_PACK: _("Take from the pack: no pile offers anything better."),
    Reason.LAY_TO_WIN: _("Lay down: this level wins the match."),
    Reason.LAY_TO_GO_OUT: _("Lay down: you can empty your hand in this turn."),
    Reason.LAY_BEFORE_RIVAL: _("Lay down now: %(name)s may go out soon."),
    Reason.LAY_BEFORE_LIMIT: _("Lay down now, before the round ends."),
    Reason.LAY_TO_ADD_NEXT_TURN: _("Lay down now, so that you may add cards in your next turn."),
    Reason.ADD_TO_GO_OUT: _("Add the %(card)s to %(group)s: you can go out in this turn."),
    Reason.ADD_TO_SHED: _("Add the %(card)s to %(group)s: that is one card fewer."),
    Reason.DISCARD_TO_GO_OUT: _("Discard the %(card)s to go out."),
    Reason.DISCARD_LEAST_USEFUL: _("Discard the %(card)s: it is the least use to you."),
    Reason.DISCARD_SAFE: _("Discard the %(card)s: %(name)s may want the %(kept)s."),
    Reason.DISCARD_AND_HOLD: _(
        "Discard the %(card)s, and lay down later: others could add to your groups."
    ),
}
COMPLETES_LEVEL = _("Take the %(card)s: it completes your level.")


def advised(advice: Advice, position: Position, players: Sequence[Player]) -> str:
    move, reason, card, missing, seat, kept = advice
    words = COMPLETES_LEVEL if reason is Reason.TAKE_FOR_LEVEL and missing == 0 else REASONS[reason]
    own = str(_("your %(kind)s"))
    return words % {
        "card": card_name(card) if card else "",
        "kept": card_name(kept) if kept else "",
        "name": "" if seat is None else players[seat].name,
        "group": group_name(position, move, players, own) if isinstance(move, Add) else "",
    }
