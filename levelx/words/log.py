"""Each move as a sentence."""

from collections.abc import Sequence

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from cardsite.cards.phrases import as_object
from levelx.rules.moves import Add, Discard, Lay, Take
from levelx.rules.positions import Position
from levelx.words.names import Player, cards_name, kind_name

# Each said of a player, and to one: most languages inflect the verb.
SENTENCES = {
    Take: (
        gettext_noop("%(name)s took %(card)s from %(source)s."),
        gettext_noop("You took %(card)s from %(source)s."),
    ),
    Lay: (
        gettext_noop("%(name)s laid down level %(level)d: %(groups)s."),
        gettext_noop("You laid down level %(level)d: %(groups)s."),
    ),
    Add: (
        gettext_noop("%(name)s added %(card)s to %(group)s."),
        gettext_noop("You added %(card)s to %(group)s."),
    ),
    Discard: (
        gettext_noop("%(name)s discarded %(card)s."),
        gettext_noop("You discarded %(card)s."),
    ),
}


def told(position: Position, players: Sequence[Player], *, open_hands: bool = False) -> str:
    """The move that led to this position. Cards that the table did not see are named if open."""
    seat, move, taken, reshuffled = position.history[-1]
    values: dict[str, object] = {"name": players[seat].name, "level": position.level}
    if isinstance(move, Take):
        card = position.hand[-1] if open_hands else taken
        values["card"] = as_object(card) if card else _("a card")
        values["source"] = _source(move, seat, players)
    elif isinstance(move, Lay):
        values["groups"] = "; ".join(map(cards_name, move.groups))
    else:
        values["card"] = as_object(move.card)
    if isinstance(move, Add):
        values["group"] = group_name(position, move, players, _("their own %(kind)s"))
    words = _(SENTENCES[type(move)][players[seat].is_you]) % values
    return words + " " + _("The piles were shuffled into a new pack.") if reshuffled else words


def _source(move: Take, seat: int, players: Sequence[Player]) -> str:
    if move.pile is None:
        return _("the pack")
    if move.pile == seat and not players[seat].is_you:
        return _("their own pile")
    return players[move.pile].pile


def group_name(position: Position, move: Add, players: Sequence[Player], own: str) -> str:
    """`own` is what to call a group of the player whose turn it is."""
    owner, kind = players[move.seat], kind_name(position.tables[move.seat][move.group].kind)
    if owner.is_you:
        words = _("your %(kind)s")
    else:
        words = own if move.seat == position.seat else _("%(name)s’s %(kind)s")
    return words % {"name": owner.name, "kind": kind}
