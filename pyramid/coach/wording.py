"""A cause as a sentence, short enough for a phone. Its cards are marked on the table."""

from django.utils.text import capfirst
from django.utils.translation import gettext, ngettext, pgettext

from cardsite.cards import ACE, JACK, QUEEN
from cardsite.cards.phrases import as_object, as_subject
from pyramid.coach.causes import Cause, Kind


def explain(cause: Cause) -> str:
    if not cause.stuck:
        return gettext("The cards that are left need more passes through the stock than remain.")
    card = cause.stuck[0]
    words = _sentence(cause) % {
        "subject": as_subject(card),
        "object": as_object(card),
        "other_subject": as_subject(cause.stuck[-1]),
        "these": _these(card.rank),
        "count": len(cause.partners),
    }
    return capfirst(words)


def _sentence(cause: Cause) -> str:
    count = len(cause.partners)
    match cause.kind:
        case Kind.PARTNERS_UNDER:
            return ngettext(
                "%(subject)s is stranded: its last partner lies under it.",
                "%(subject)s is stranded: all its partners lie under it.",
                count,
            )
        case Kind.PARTNERS_OVER:
            return ngettext(
                "%(subject)s is stranded: its last partner must go to free it.",
                "%(subject)s is stranded: all its partners must go to free it.",
                count,
            )
        case Kind.PARTNERS_AROUND:
            return gettext("%(subject)s is stranded: each partner lies over or under it.")
        case Kind.TOO_FEW_PARTNERS:
            return ngettext(
                "%(these)s can reach only %(count)d partner between them.",
                "%(these)s can reach only %(count)d partners between them.",
                count,
            )
        case Kind.DEADLOCK:
            return gettext("%(subject)s and %(other_subject)s each need a card under the other.")
        case Kind.BURIED:
            return gettext("Every win had to use %(object)s before this draw buried it.")
        case Kind.TURNED_AWAY:
            return gettext("Every win had to use %(object)s before this turn-over.")
        case Kind.OUT_OF_PASSES:
            return gettext("%(subject)s is stranded: the passes run out before it can go.")
        case Kind.OUT_OF_REACH:
            return gettext("%(subject)s is stranded: no order of moves can remove it.")


def _these(rank: int) -> str:
    phrase = {
        ACE: pgettext("subject", "these Aces"),
        JACK: pgettext("subject", "these Jacks"),
        QUEEN: pgettext("subject", "these Queens"),
    }.get(rank) or pgettext("subject", "these %(number)ds")
    return phrase % {"number": rank}
