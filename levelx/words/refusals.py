"""Why a move was refused."""

from django.utils.text import capfirst
from django.utils.translation import gettext_lazy

from cardsite.cards.names import rank_name, suit_name
from cardsite.cards.phrases import as_object, as_subject
from levelx.rules.refusals import IllegalMoveError, Refusal

REASONS = {
    Refusal.ROUND_OVER: gettext_lazy("This round is over."),
    Refusal.TAKE_FIRST: gettext_lazy("Take a card first, from the pack or from any pile."),
    Refusal.ALREADY_TAKEN: gettext_lazy("One card a turn. Now tap one in your hand to play it."),
    Refusal.NO_SUCH_PILE: gettext_lazy("There is no such pile."),
    Refusal.EMPTY_PILE: gettext_lazy("That pile is empty. Take from another, or from the pack."),
    Refusal.NOT_IN_HAND: gettext_lazy("%(subject)s is not in your hand."),
    Refusal.ALREADY_DOWN: gettext_lazy("You have laid down already in this round."),
    Refusal.WRONG_GROUP_COUNT: gettext_lazy("A level’s groups are laid down all at once."),
    Refusal.WRONG_GROUP_SIZE: gettext_lazy("That group takes exactly %(size)d cards."),
    Refusal.ONLY_JOKERS: gettext_lazy("Each group needs at least one card that is no joker."),
    Refusal.MIXED_SUITS: gettext_lazy("%(subject)s does not go with that group’s %(suit)s."),
    Refusal.MIXED_RANKS: gettext_lazy("A set has one rank, and %(subject)s does not match."),
    Refusal.SUIT_REPEATED: gettext_lazy(
        "A set’s suits must differ, but %(subject)s is there twice."
    ),
    Refusal.NOT_CONSECUTIVE: gettext_lazy("A run has ranks in a row, and %(subject)s breaks it."),
    Refusal.RUN_WRAPS: gettext_lazy("A run cannot go below the 2 or beyond the Ace."),
    Refusal.PLACE_JOKER: gettext_lazy(
        "A joker could stand at either end of that run. Move it to one."
    ),
    Refusal.NOT_DOWN: gettext_lazy("Lay down your own level before you add to any group."),
    Refusal.ADD_NEXT_TURN: gettext_lazy("By this table’s house rule you add from your next turn."),
    Refusal.NO_SUCH_GROUP: gettext_lazy("There is no such group."),
    Refusal.WRONG_SUIT: gettext_lazy("That group takes only %(suit)s, not %(object)s."),
    Refusal.WRONG_RANK: gettext_lazy("That set takes only the rank %(rank)s, not %(object)s."),
    Refusal.NOT_NEXT_IN_RUN: gettext_lazy(
        "That run goes on with %(rank)s, so it cannot take %(object)s."
    ),
    Refusal.RUN_ENDS_THERE: gettext_lazy("That run can grow no further there."),
    Refusal.CHOOSE_END: gettext_lazy("The joker fits both ends of that run. Choose one."),
}
TWO_ENDS = gettext_lazy(
    "That run goes on with %(rank)s or %(other_rank)s, so it cannot take %(object)s."
)


def refusal(error: IllegalMoveError) -> str:
    card, need, suit, ranks = error.details
    has_two_ends = error.reason is Refusal.NOT_NEXT_IN_RUN and len(ranks) == 2
    words = (TWO_ENDS if has_two_ends else REASONS[error.reason]) % {
        "subject": as_subject(card) if card else "",
        "object": as_object(card) if card else "",
        "size": need.size if need else 0,
        "suit": suit_name(suit) if suit else "",
        "rank": rank_name(ranks[0]) if ranks else "",
        "other_rank": rank_name(ranks[-1]) if ranks else "",
    }
    return capfirst(words)
