"""Cards inside a sentence. The article belongs to the phrase, as it varies with gender and case."""

from django.utils.translation import pgettext

from cardsite.cards import ACE, JACK, JOKER, KING, QUEEN, Card
from cardsite.cards.names import suit_name


def as_subject(card: Card) -> str:
    """In lower case: a sentence that starts with it goes through `capfirst`."""
    if card == JOKER:
        return pgettext("subject", "the joker")
    phrase = {
        ACE: pgettext("subject", "the Ace of %(suit)s"),
        JACK: pgettext("subject", "the Jack of %(suit)s"),
        QUEEN: pgettext("subject", "the Queen of %(suit)s"),
        KING: pgettext("subject", "the King of %(suit)s"),
    }.get(card.rank) or pgettext("subject", "the %(number)d of %(suit)s")
    return phrase % {"number": card.rank, "suit": suit_name(card.suit)}


def as_object(card: Card) -> str:
    """What is taken, added or discarded."""
    if card == JOKER:
        return pgettext("direct object", "the joker")
    phrase = {
        ACE: pgettext("direct object", "the Ace of %(suit)s"),
        JACK: pgettext("direct object", "the Jack of %(suit)s"),
        QUEEN: pgettext("direct object", "the Queen of %(suit)s"),
        KING: pgettext("direct object", "the King of %(suit)s"),
    }.get(card.rank) or pgettext("direct object", "the %(number)d of %(suit)s")
    return phrase % {"number": card.rank, "suit": suit_name(card.suit)}
