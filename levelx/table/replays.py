"""One step of a finished round, with every hand open."""

from typing import Any

from django.utils.translation import gettext as _

from levelx.match import Match
from levelx.rules.groups import by_rank
from levelx.rules.moves import Take
from levelx.table.pictures import seat_pictures
from levelx.words.log import told
from levelx.words.names import players


def replayed(match: Match, step: int) -> dict[str, Any]:
    position, named = match.positions[step], players(match.seats)
    event = position.history[-1] if step else None
    hands = [sorted(hand, key=by_rank) for hand in position.hands]
    just_took = event and isinstance(event.move, Take)
    return {
        "step": step,
        "last": len(match.positions) - 1,
        "words": told(position, named, open_hands=True) if step else _("The cards are dealt."),
        "mover": event.seat if event else None,
        "taken_at": hands[position.seat].index(position.hand[-1]) if just_took else None,
        "rows": list(zip(seat_pictures(position, named), hands, strict=True)),
    }
