"""Reading the counters."""

from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from django.db.models import Q, QuerySet, Sum

from cardsite.results.models import Counter, Outcome

ENOUGH_PLAYERS = 20


def percent(part: int, whole: int) -> int:
    """Rounded, but 0 means none and 100 means all."""
    if part in (0, whole):
        return 100 if part else 0
    return min(max(round(100 * part / whole), 1), 99)


class Totals(NamedTuple):
    begun: int = 0
    won: int = 0
    clean: int = 0

    @property
    def is_enough(self) -> bool:
        return self.begun >= ENOUGH_PLAYERS

    @property
    def won_percent(self) -> int:
        return percent(self.won, self.begun)

    @property
    def clean_percent(self) -> int:
        return percent(self.clean, self.begun)


def add_up(many: Iterable[Totals]) -> Totals:
    return Totals(*map(sum, zip(*many, strict=True)))


def totals_of(counters: QuerySet[Counter]) -> dict[tuple[str, date], Totals]:
    """Of one game's counters, by deal and day."""
    sums = [Sum("count", filter=Q(outcome=outcome), default=0) for outcome in Outcome]
    rows = counters.values("deal", "day").annotate(begun=sums[0], helped=sums[1], unhelped=sums[2])
    totals = {}
    for row in rows:
        won = row["helped"] + row["unhelped"]
        # A winner may have begun while their reports were turned off.
        totals[row["deal"], row["day"]] = Totals(max(row["begun"], won), won, row["unhelped"])
    return totals


def winners_by_moves(counters: QuerySet[Counter]) -> dict[int, int]:
    return dict(counters.filter(moves__gt=0).values_list("moves").annotate(Sum("count")))
