"""Why a move was refused."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from cardsite.cards.names import card_name, rank_name, suit_name
from levelx.rules.refusals import IllegalMoveError, Refusal
from levelx.words.names import need_name

REASONS = {
    Refusal.ROUND_OVER: gettext_lazy("This round is over."),
    Refusal.TAKE_FIRST: gettext_lazy("Take a card first, from the pack or from any pile."),
    Refusal.ALREADY_TAKEN: gettext_lazy("One card a turn. Now tap one in your hand to play it."),
    Refusal.NO_SUCH_PILE: gettext_lazy("There is no such pile."),
    Refusal.EMPTY_PILE: gettext_lazy("That pile is empty. Take from another, or from the pack."),
    Refusal.NOT_IN_HAND: gettext_lazy("The %(card)s is not in your hand."),
    Refusal.ALREADY_DOWN: gettext_lazy("You have laid down already in this round."),
    Refusal.WRONG_GROUP_COUNT: gettext_lazy("A level’s groups are laid down all at once."),
    Refusal.WRONG_GROUP_SIZE: gettext_lazy("A %(need)s takes exactly that many cards."),
    Refusal.ONLY_JOKERS: gettext_lazy("A %(need)s needs at least one card that is no joker."),
    Refusal.MIXED_SUITS: gettext_lazy("The %(card)s does not match the %(suit)s in your %(need)s."),
    Refusal.MIXED_RANKS: gettext_lazy("A set has one rank: the %(card)s is no %(ranks)s."),
    Refusal.SUIT_REPEATED: gettext_lazy(
        "A set’s suits must differ, but the %(card)s is there twice."
    ),
    Refusal.NOT_CONSECUTIVE: gettext_lazy("A run has ranks in a row, and the %(card)s breaks it."),
    Refusal.RUN_WRAPS: gettext_lazy("A run cannot go below the 2 or beyond the Ace."),
    Refusal.NOT_DOWN: gettext_lazy("Lay down your own level before you add to any group."),
    Refusal.ADD_NEXT_TURN: gettext_lazy("By this table’s house rule you add from your next turn."),
    Refusal.NO_SUCH_GROUP: gettext_lazy("There is no such group."),
    Refusal.WRONG_SUIT: gettext_lazy("That group takes only %(suit)s, not the %(card)s."),
    Refusal.WRONG_RANK: gettext_lazy("That set takes only another %(ranks)s, not the %(card)s."),
    Refusal.NOT_NEXT_IN_RUN: gettext_lazy("That run goes on with %(ranks)s, not the %(card)s."),
    Refusal.RUN_ENDS_THERE: gettext_lazy("That run can grow no further there."),
    Refusal.CHOOSE_END: gettext_lazy("The joker fits both ends of that run. Choose one."),
}


def refusal(error: IllegalMoveError) -> str:
    card, need, suit, ranks = error.details
    return REASONS[error.reason] % {
        "card": card_name(card) if card else "",
        "need": need_name(need) if need else "",
        "suit": suit_name(suit) if suit else "",
        "ranks": _(" or ").join(map(rank_name, ranks)),
    }
