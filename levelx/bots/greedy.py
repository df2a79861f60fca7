"""The greedy bot: the fixed baseline that the others are measured against. Never change its play.

1. Take a pile's top card if it lowers missing or, once laid down, can be added; prefer a joker.
   Otherwise take from the pack.
2. Lay down at once, in the way that leaves the fewest cards after adding.
3. Add everything possible: to runs first, jokers last.
4. Discard a card that keeps missing lowest, and a joker only if forced.

Ties break at random.
"""

from cardsite.cards import JOKER, Card
from levelx.bots.choosing import additions_now, left_after, lowest
from levelx.bots.view import View
from levelx.rules.adding import additions
from levelx.rules.chance import pick
from levelx.rules.finder import missing
from levelx.rules.laying import best_ways
from levelx.rules.moves import Add, Discard, Move, Take
from levelx.rules.positions import Phase
from levelx.rules.rounds import without


def greedy(view: View) -> Move:
    if view.phase is Phase.TAKE:
        return _take(view)
    if not view.is_down and (ways := best_ways(view.level, view.hand, view.tables)):
        return pick(ways, view.luck)
    return _add(view) or _discard(view)


def _take(view: View) -> Take:
    wanted = {seat: card for seat, card in view.tops.items() if _helps(view, card)}
    jokers = [seat for seat, card in wanted.items() if card == JOKER]
    return Take(pick(jokers or list(wanted), view.luck) if wanted else None)


def _helps(view: View, card: Card) -> bool:
    if view.is_down:
        return bool(additions(card, view.tables))
    return missing(view.level, (*view.hand, card)) < missing(view.level, view.hand)


def _add(view: View) -> Add | None:
    if not (moves := additions_now(view)):
        return None
    moves = lowest(moves, lambda move: (move.card == JOKER, move.end is None))
    # "Everything possible": a card goes to the run's end that lets most others follow it.
    return pick(lowest(moves, lambda move: left_after(view, move)), view.luck)


def _discard(view: View) -> Discard:
    cards = [card for card in view.hand if card != JOKER] or [JOKER]
    if not view.is_down:
        cards = lowest(cards, lambda card: missing(view.level, without(view.hand, card)))
    return Discard(pick(cards, view.luck))
