"""How near a hand is to its level."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from django.utils.translation import gettext as _

from cardsite.cards import JOKER, SUITS, Card
from cardsite.cards.names import rank_name, rank_sign, suit_name
from levelx.rules.finder import missing, progress
from levelx.rules.groups import Slot
from levelx.rules.levels import LEVEL_SIZES, LEVELS, SET, Kind
from levelx.table.pictures import stands_for
from levelx.words.names import kind_meaning, need_name


class Gap(NamedTuple):
    """A card that the level still needs."""

    sign: str
    suit: str  # The letter of each suit that would do, where that needs saying.
    name: str


class GoalGroup(NamedTuple):
    kind: Kind
    name: str
    meaning: str
    slots: list[tuple[Card | None, str, Gap | None]]  # A card and what it stands for, or a gap.


class Goal(NamedTuple):
    groups: list[GoalGroup]
    counted: list[Card]
    size: int
    twin: Card | None  # A second copy, which an unfinished set cannot use.
    needed: list[Card]  # Of a complete level, the cards that it cannot do without.

    @property
    def missing(self) -> int:
        return self.size - len(self.counted)


def goal_of(level: int, hand: Sequence[Card]) -> Goal:
    filled, lacking = progress(level, hand)
    counted = [slot.card for slots in filled for slot in slots if slot.card]
    spare = Counter(hand) - Counter(counted)
    groups, twin = [], None
    for need, slots in zip(LEVELS[level], filled, strict=True):
        cards = [slot.card for slot in slots if slot.card]
        meaning, suits = kind_meaning(need.kind), ""
        twins = [card for card in cards if card in spare and card != JOKER]
        if twins and need.kind is SET and len(cards) < need.size:
            twin, meaning = twins[0], _("suits must differ")
            suits = "".join(suit for suit in SUITS if Card(twin.rank, suit) not in cards)
        shown = [(slot.card, stands_for(slot), _gap(slot, suits)) for slot in slots]
        groups.append(GoalGroup(need.kind, need_name(need), meaning, shown))
    needed = [] if lacking else _needed(level, hand)
    return Goal(groups, counted, LEVEL_SIZES[level], twin, needed)


def _gap(slot: Slot, suits: str) -> Gap | None:
    if slot.card:
        return None
    if slot.rank:
        return Gap(rank_sign(slot.rank), suits, rank_name(slot.rank))
    return Gap("", slot.suit or "", suit_name(slot.suit) if slot.suit else _("a card"))


def _needed(level: int, hand: Sequence[Card]) -> list[Card]:
    return [card for at, card in enumerate(hand) if missing(level, [*hand[:at], *hand[at + 1 :]])]
