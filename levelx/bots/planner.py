"""The steady and expert bots: one way of planning, with more or less attention to the table.

Both aim to go out, not merely to lay down, since going out marks a second level. Each move comes
with the consideration that decided it.
"""

from cardsite.cards import JOKER, Card
from levelx.bots.choosing import Advice, Reason, additions_now, left_after, lowest
from levelx.bots.counting import known_cards, tried_cards, unseen_cards
from levelx.bots.holding import reason_to_lay
from levelx.bots.opponents import Opponent
from levelx.bots.outlook import CARDS_SEEN_A_TURN, Judge
from levelx.bots.plans import Plan, plans_for
from levelx.bots.view import View
from levelx.rules.adding import table_openings
from levelx.rules.chance import pick
from levelx.rules.finder import missing
from levelx.rules.laying import best_ways
from levelx.rules.levels import LEVELS
from levelx.rules.moves import Discard, Move, Take
from levelx.rules.positions import Phase
from levelx.rules.rounds import without
from levelx.rules.tally import BIT, cards_of, distinct, tally

# How much the level counts beside going out, before and after an opponent has laid down.
URGENCY, URGENCY_BEHIND = 0.15, 0.3
LATER_OUTS = 4  # Cards that an opponent's groups can be expected to take, once it lays them down.
GIFT_IN_TURNS = 3.5  # What it costs to discard a card that an opponent wants.

PLANS_WEIGHED = 10
PLANS_THAT_OFFER_DISCARDS = 3


def steady(view: View) -> Move:
    """It plans for its own hand alone, and lays down as soon as it can."""
    may_lay = view.phase is not Phase.TAKE and not view.is_down
    if may_lay and (ways := best_ways(view.level, view.hand, view.tables)):
        return ways[0]
    return advise(view, attentive=False).move


def expert(view: View) -> Move:
    return advise(view).move


def advise(view: View, attentive: bool = True) -> Advice:
    """An attentive bot counts the cards that have been seen, and guesses what opponents want."""
    if view.phase is Phase.TAKE:
        return _Turn(view, attentive).take()
    if moves := additions_now(view):
        move = lowest(moves, lambda move: (left_after(view, move), move.card == JOKER))[0]
        goes_out = left_after(view, move) <= 1
        return Advice(move, Reason.ADD_TO_GO_OUT if goes_out else Reason.ADD_TO_SHED, move.card)
    if len(view.hand) == 1:
        return Advice(Discard(view.hand[0]), Reason.DISCARD_TO_GO_OUT, view.hand[0])
    if not view.is_down and (advice := reason_to_lay(view)):
        return advice
    return _Turn(view, attentive).discard()


class _Turn:
    """What a bot works out before it takes or discards."""

    def __init__(self, view: View, attentive: bool) -> None:
        self.view, self.attentive = view, attentive
        self.known = known_cards(view)
        remembered = (*view.piles, *self.known.values()) if attentive else ()
        self.unseen = unseen_cards(view, *remembered)
        later_outs = 0 if all(view.tables[seat] for seat in view.opponents) else LATER_OUTS
        self.judge = Judge(self.unseen, view.hand.count(JOKER), self._urgency(), later_outs)
        needs = () if view.is_down else LEVELS[view.level]
        self.plans = plans_for(needs, tally(view.hand), table_openings(view.tables))

    def take(self) -> Advice:
        tops = self.view.tops
        if jokers := [seat for seat, card in tops.items() if card == JOKER]:
            return Advice(Take(pick(jokers, self.view.luck)), Reason.TAKE_JOKER, JOKER)
        outlook = self.judge.outlook(self.plans)
        # An unseen card is worth its share of a turn. A pile's card has to do better.
        bar = min(outlook.turns - 1 / CARDS_SEEN_A_TURN, outlook.rough_turns)
        turns = {seat: outlook.turns_with(card) for seat, card in tops.items()}
        # Two bots could pass a tempting card back and forth until the round's limit.
        tried = tried_cards(self.view)
        better = [seat for seat in tops if turns[seat] < bar and tops[seat] not in tried]
        if not better:
            return Advice(Take(), Reason.TAKE_PACK)
        seat = pick(lowest(better, turns.__getitem__), self.view.luck)
        return self._why_take(seat, tops[seat], outlook.fills_a_gap(tops[seat]))

    def discard(self) -> Advice:
        plans = sorted(self.plans, key=self.judge.before_discarding)[:PLANS_WEIGHED]
        cards = self._candidates(plans)
        if len(cards) == 1:
            return self._why_discard(cards[0])
        turns = {
            card: self.judge.outlook([plan.without(BIT[card]) for plan in plans]).turns
            for card in cards
        }
        opponents = [
            Opponent(self.view, seat, taken, self.unseen)
            for seat, taken in self.known.items()
            if self.attentive
        ]
        gifts = {card: sum(opponent.wants(card) for opponent in opponents) for card in cards}
        cost = GIFT_IN_TURNS / len(self.view.opponents)
        card = pick(lowest(cards, lambda card: turns[card] + cost * gifts[card]), self.view.luck)
        least_useful = min(cards, key=turns.__getitem__)
        if turns[least_useful] < turns[card]:
            opponent = max(opponents, key=lambda one: one.wants(least_useful) - one.wants(card))
            return self._why_discard(card, kept=least_useful, seat=opponent.seat)
        return self._why_discard(card)

    def _urgency(self) -> float:
        view = self.view
        if view.is_down:
            return 0
        if view.level == view.options.levels[-1]:
            return 1
        return URGENCY_BEHIND if any(view.tables) else URGENCY

    def _candidates(self, plans: list[Plan]) -> list[Card]:
        """The cards that the best plans have no use for, or else the least needed."""
        view, stuck = self.view, 0
        for plan in plans[:PLANS_THAT_OFFER_DISCARDS]:
            stuck |= distinct(plan.spare) & ~plan.open_to.always
        for mask in (stuck, distinct(plans[0].spare), distinct(tally(view.hand))):
            cards = cards_of(mask)
            if self._is_holding():
                cards = [
                    card for card in cards if not missing(view.level, without(view.hand, card))
                ]
            if cards:
                return cards
        return [JOKER]

    def _is_holding(self) -> bool:
        return not self.view.is_down and not missing(self.view.level, self.view.hand)

    def _why_take(self, seat: int, card: Card, fills_a_gap: bool) -> Advice:
        view = self.view
        still_missing = missing(view.level, (*view.hand, card))
        if not view.is_down and still_missing < missing(view.level, view.hand):
            return Advice(Take(seat), Reason.TAKE_FOR_LEVEL, card, still_missing)
        reason = Reason.TAKE_FOR_CHANCES if fills_a_gap else Reason.TAKE_TO_ADD
        return Advice(Take(seat), reason, card)

    def _why_discard(self, card: Card, kept: Card | None = None, seat: int | None = None) -> Advice:
        if self._is_holding():
            return Advice(Discard(card), Reason.DISCARD_AND_HOLD, card)
        reason = Reason.DISCARD_SAFE if kept else Reason.DISCARD_LEAST_USEFUL
        return Advice(Discard(card), reason, card, seat=seat, kept=kept)
