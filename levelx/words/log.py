"""Each move as a sentence."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from cardsite.cards.names import card_name
from levelx.rules.moves import Add, Discard, Lay
from levelx.rules.positions import Position
from levelx.words.names import Player, cards_name, kind_name


def told(position: Position, players: Sequence[Player], *, open_hands: bool = False) -> str:
    """The move that led to this position. Cards that the table did not see are named if open."""
    seat, move, taken, reshuffled = position.history[-1]
    name = players[seat].name
    if isinstance(move, Discard):
        return _("%(name)s discarded the %(card)s.") % {"name": name, "card": card_name(move.card)}
    if isinstance(move, Add):
        return _("%(name)s added the %(card)s to %(group)s.") % {
            "name": name,
            "card": card_name(move.card),
            "group": group_name(position, move, players, _("their own %(kind)s")),
        }
    if isinstance(move, Lay):
        return _("%(name)s laid down level %(level)d: %(groups)s.") % {
            "name": name,
            "level": position.level,
            "groups": "; ".join(map(cards_name, move.groups)),
        }
    if move.pile is None:
        source = _("the pack")
    elif move.pile == seat and not players[seat].is_you:
        source = _("their own pile")
    else:
        source = players[move.pile].pile
    card = position.hand[-1] if open_hands else taken
    words = _("%(name)s took the %(card)s from %(source)s.")
    words = (words if card else _("%(name)s took a card from %(source)s.")) % {
        "name": name,
        "card": card_name(card) if card else "",
        "source": source,
    }
    if reshuffled:
        words += " " + _("The piles were shuffled into a new pack.")
    return words


def group_name(position: Position, move: Add, players: Sequence[Player], own: str) -> str:
    """`own` is what to call a group of the player whose turn it is."""
    owner, kind = players[move.seat], kind_name(position.tables[move.seat][move.group].kind)
    if owner.is_you:
        words = _("your %(kind)s")
    else:
        words = own if move.seat == position.seat else _("%(name)s’s %(kind)s")
    return words % {"name": owner.name, "kind": kind}
