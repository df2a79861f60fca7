"""A cause as a sentence, short enough for a phone. "This" and "these" are the marked cards."""

from django.utils.translation import gettext, ngettext

from cardsite.cards import ACE, JACK, KING, QUEEN
from cardsite.cards.names import card_name, rank_name
from pyramid.coach.causes import Cause, Kind


def explain(cause: Cause) -> str:
    if not cause.stuck:
        return _sentence(cause)
    card = cause.stuck[0]
    return _sentence(cause) % {
        "card": card_name(card),
        "rank": rank_name(card.rank),
        "ranks": _plural(card.rank),
        "other": rank_name(cause.stuck[-1].rank),
        "partner": rank_name(KING - card.rank),
        "partners": _plural(KING - card.rank),
    }


def _sentence(cause: Cause) -> str:
    count = len(cause.partners)
    match cause.kind:
        case Kind.PARTNERS_UNDER if count == 2:
            return gettext("Both remaining %(partners)s lie under this %(rank)s.")
        case Kind.PARTNERS_UNDER:
            return ngettext(
                "The last %(partner)s lies under this %(rank)s.",
                "All the remaining %(partners)s lie under this %(rank)s.",
                count,
            )
        case Kind.PARTNERS_OVER:
            return ngettext(
                "The last %(partner)s must go before this %(rank)s is free.",
                "All the remaining %(partners)s must go before this %(rank)s is free.",
                count,
            )
        case Kind.PARTNERS_AROUND:
            return gettext("Each remaining %(partner)s lies over or under this %(rank)s.")
        case Kind.TOO_FEW_PARTNERS:
            return ngettext(
                "These %(ranks)s can reach only one %(partner)s between them.",
                "These %(ranks)s outnumber the %(partners)s that they can reach.",
                count,
            )
        case Kind.DEADLOCK if cause.stuck[0].rank == cause.stuck[1].rank:
            return gettext("These two %(ranks)s each need a card that lies under the other.")
        case Kind.DEADLOCK:
            return gettext("This %(rank)s and this %(other)s each need a card under the other.")
        case Kind.BURIED:
            return gettext("Every win had to use the %(card)s before this draw buried it.")
        case Kind.TURNED_AWAY:
            return gettext("Every win had to use the %(card)s before this turn-over.")
        case Kind.OUT_OF_PASSES:
            return gettext(
                "Each card still has a partner, but reaching them takes too many passes."
            )


def _plural(rank: int) -> str:
    names = {ACE: gettext("Aces"), JACK: gettext("Jacks"), QUEEN: gettext("Queens")}
    return names.get(rank) or gettext("%(number)ds") % {"number": rank}
