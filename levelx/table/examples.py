"""Each level as cards, for the rules page."""

from cardsite.cards import Card, parse_cards
from levelx.rules.levels import LEVELS, SHORT_MATCH
from levelx.words.names import need_name

EXAMPLES = {
    1: "3h 7h Th Kh / 2s 9s / 5d Qd",
    2: "3h 7h Th Kh / 2s 6s 9s As",
    3: "3h 7h Th Kh",
    4: "9c 9d 9s / 2h 3c 4c 5d",
    5: "2h 3c 4c 5d / 2s 6s 9s As",
    6: "9c 9d 9s / Qc Qh Qs / 4d 4h",
    7: "9c 9d 9s / 2h 3c 4c 5d 6s",
    8: "9c 9d 9s / 2h 3h 7h Th Kh",
    9: "8d 9c Th Js Qs Kd Ac",
    10: "2h 3h 5h 7h Th Kh Ah",
    11: "9c 9d 9h 9s / Qc Qh Qs",
}


def examples() -> list[tuple[int, bool, list[tuple[str, tuple[Card, ...]]]]]:
    """Each level, whether a short match has it, and its groups' names and cards."""
    return [
        (
            level,
            level in SHORT_MATCH,
            [
                (need_name(need), parse_cards(cards))
                for need, cards in zip(needs, EXAMPLES[level].split("/"), strict=True)
            ],
        )
        for level, needs in LEVELS.items()
    ]
