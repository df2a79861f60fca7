"""A match as one viewer sees it. Until a round ends, the only hidden cards in it are theirs."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from django.template.loader import render_to_string
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from cardsite.cards import Card
from cardsite.cards.names import card_name, rank_name, rank_sign, suit_name
from levelx.match import Match
from levelx.rules.finder import progress
from levelx.rules.groups import Slot, by_rank
from levelx.rules.laying import best_ways
from levelx.rules.levels import LEVEL_SIZES, LEVELS, SUIT
from levelx.rules.moves import Lay, Take, write_moves
from levelx.rules.positions import Phase, Position
from levelx.rules.rounds import legal_additions, legal_moves
from levelx.table.pictures import seat_pictures
from levelx.table.turns import Answer
from levelx.words import endings
from levelx.words.hints import advised
from levelx.words.log import told
from levelx.words.names import Player, kind_meaning, need_name, players
from levelx.words.prompts import prompt

Context = dict[str, Any]


class Step(NamedTuple):
    """A move for the page to act out and to log."""

    seat: int
    move: str
    shows: Card | None  # What a take shows: the card under a pile's top, or one's own new card.
    words: str


class Gap(NamedTuple):
    """A card that the level still needs."""

    sign: str
    suit: str
    name: str


class Viewer(NamedTuple):
    """Who looks at a board."""

    seat: int | None = None  # None for an onlooker.
    since: int = 0  # How many of the round's moves they have seen. The rest are acted out.
    sees_hand: bool = True
    hints: bool = True  # Whether the table offers them.


def render_for(
    viewer: Viewer,
    answer: Answer,
    template: str = "levelx/board.html",
    extra: Mapping[str, object] | None = None,
) -> SafeString:
    """A home passes a template that extends the board's, and what that needs besides."""
    match, position = answer.match, answer.match.position
    named = players(match.seats)
    holder = viewer.seat if viewer.sees_hand else None
    seats = seat_pictures(position, named)
    context: Context = {
        "match": match,
        "status": _status(match, viewer.seat),
        "round": position.round,
        "known": min(viewer.since, match.played),
        "steps": _steps(match, viewer.since, named, holder),
    }
    if position.ending:
        context |= _outcome(match, named)
        context["coming_next"] = endings.coming_next(match)
        context["rows"] = [
            (seat, sorted(hand, key=by_rank), endings.gains(position, seat.number))
            for seat, hand in zip(seats, position.hands, strict=True)
        ]
        return _render(template, {**context, **(extra or {})})
    near = viewer.seat or 0
    context |= {
        "seats": seats[near + 1 :] + seats[: near + 1],
        "me": seats[near],
        "viewer": viewer,
        "turn": position.seat,
        "pack": len(position.pack),
        "phase": "wait",
        "hidden": holder is None,
    }
    context |= _hand(position, near, () if holder is None else position.hands[holder])
    if match.awaits_person and holder == position.seat:
        context |= _turn(answer, named, context["missing"])
    elif answer.refusal:
        context |= {"refusal": answer.refusal, "prompt": answer.refusal}
    return _render(template, {**context, **(extra or {})})


def _render(template: str, context: Context) -> SafeString:
    """Without the templates' indentation, which would be a tenth of a compressed answer."""
    lines = render_to_string(template, context).split("\n")
    return SafeString("".join(line.lstrip(" ") for line in lines))


def _status(match: Match, seat: int | None) -> str:
    if match.winner is None:
        return "playing"
    return "won" if match.winner == seat else "lost"


def _steps(match: Match, known: int, named: Sequence[Player], viewer: int | None) -> list[Step]:
    steps = []
    for position in match.positions[known + 1 :]:
        seat, move, *_ = position.history[-1]
        shows = None
        if isinstance(move, Take) and move.pile is not None:
            shows = next(reversed(position.piles[move.pile]), None)
        elif isinstance(move, Take) and seat == viewer:
            shows = position.hand[-1]
        steps.append(Step(seat, str(move), shows, told(position, named)))
    return steps


def _outcome(match: Match, named: Sequence[Player]) -> Context:
    return {
        "phase": "over",
        "headline": endings.headline(match, named),
        "explanation": endings.explanation(match),
        "share": "" if match.winner is None else endings.to_share(match, named).split("\n"),
        "winner": match.position.ending and match.position.ending.seat,
    }


def _hand(position: Position, viewer: int, hand: Sequence[Card]) -> Context:
    """The viewer's cards, each with whether it counts towards the level, and that level."""
    level = position.round.levels[viewer]
    needs = LEVELS[level]
    context: Context = {
        "sort": "suit" if any(need.kind is SUIT for need in needs) else "rank",
        "hand": [(card, False) for card in hand],
        "missing": 0,
    }
    if position.tables[viewer]:
        return context
    groups, missing = progress(level, hand)
    counted = Counter(slot.card for group in groups for slot in group)
    return context | {
        "hand": [(card, hand[:at].count(card) < counted[card]) for at, card in enumerate(hand)],
        "goal": [
            (need_name(need), kind_meaning(need.kind), [(slot.card, _gap(slot)) for slot in slots])
            for need, slots in zip(needs, groups, strict=True)
        ],
        "missing": missing,
        "collected": LEVEL_SIZES[level] - missing,
        "size": LEVEL_SIZES[level],
    }


def _gap(slot: Slot) -> Gap | None:
    if slot.card:
        return None
    if slot.rank:
        return Gap(rank_sign(slot.rank), "", rank_name(slot.rank))
    return Gap("", slot.suit or "", suit_name(slot.suit) if slot.suit else _("a card"))


def _turn(answer: Answer, named: Sequence[Player], missing: int) -> Context:
    """What the viewer may do. After taking, any card in hand may be discarded."""
    position, advice = answer.match.position, answer.advice
    taking = position.phase is Phase.TAKE
    legal = list(legal_moves(position) if taking else legal_additions(position))
    words = prompt(position, missing=missing, can_add=bool(legal))
    if advice and isinstance(advice.move, Lay):
        legal = [advice.move]
    elif not (taking or missing or position.tables[position.seat]):
        legal = [best_ways(position.level, position.hand, position.tables)[0]]
    just_took = not taking and isinstance(position.history[-1].move, Take)
    return {
        "phase": "take" if taking else "play",
        "legal": write_moves(legal),
        "taken": card_name(position.hand[-1]) if just_took else "",
        "hint": str(advice.move) if advice else "",
        "refusal": answer.refusal,
        "prompt": answer.refusal or (advised(advice, position, named) if advice else words),
    }
