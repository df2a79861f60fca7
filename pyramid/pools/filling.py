"""Finding new deals for empty slots and short reserves."""

import random
import time
from collections import Counter
from collections.abc import Iterable, Sequence
from datetime import timedelta

from django.db.models import Count, QuerySet
from django.utils import timezone

from pyramid.models import POOL_SIZE, Day, Deal
from pyramid.pools.slots import CYCLE, Rota, current_rota, locked_rota
from pyramid.rules.codes import write_code
from pyramid.rules.levels import Level
from pyramid.rules.moves import write_moves
from pyramid.rules.positions import is_won, replay
from pyramid.solving import GRADER_VERSION, Assessment, find_deals

RESERVE_SIZE = 20


def ready_reserve(rota: Rota) -> Counter[str]:
    """How many of each level's reserve deals have rested long enough to take any slot."""
    rest = (rota.last_fixed_day + timedelta(days=2) - CYCLE, rota.last_fixed_day)
    served = Deal.objects.filter(pk__in=Day.objects.filter(date__range=rest).values("deal"))
    reserve = Deal.objects.filter(slot=None, retired=False)
    # Filtered here, or the database would go through the whole reserve a second time.
    resting = Counter(
        level
        for level, slot, retired in served.values_list("level", "slot", "retired")
        if slot is None and not retired
    )
    return count_by_level(reserve) - resting


def shortage(levels: Iterable[Level] = Level) -> Counter[Level]:
    """How many deals each level lacks, in its slots and its reserve. Full ones are left out."""
    active = count_by_level(Deal.objects.active())
    ready = ready_reserve(current_rota())
    return +Counter(
        {level: POOL_SIZE - active[level] + max(RESERVE_SIZE - ready[level], 0) for level in levels}
    )


def count_by_level(deals: QuerySet[Deal]) -> Counter[str]:
    return Counter(dict(deals.values_list("level").annotate(Count("pk"))))


def verified_deal(assessment: Assessment) -> Deal:
    """An unsaved deal, once the readable rules have replayed its line to a win."""
    code = write_code(assessment.cards)
    if not is_won(replay(assessment.cards, assessment.moves)):
        raise ValueError(f"the solver's line does not win deal {code}")
    return Deal(
        code=code,
        level=assessment.level,
        positions=assessment.positions,
        casual_win_rate=assessment.casual_win_rate,
        grader_version=GRADER_VERSION,
        line=write_moves(assessment.moves),
    )


def search_for_deals(wanted: Counter[Level], seconds: float) -> list[Deal]:
    """Up to so many new deals a level: what turns up in about that time, and at least one."""
    deadline = time.monotonic() + seconds
    # The system's own randomness, so that no served deal gives a future one away.
    rng = random.SystemRandom()
    wanted = wanted.copy()
    deals = []
    while wanted:
        assessment = next(find_deals(set(wanted), rng))
        deals.append(verified_deal(assessment))
        wanted -= Counter([assessment.level])
        if time.monotonic() >= deadline:
            break
    return deals


def admit(deals: Sequence[Deal]) -> int:
    """Store those of the deals that are new and still needed, and say how many that was."""
    with locked_rota() as rota:
        wanted = shortage()
        empty = {level: _empty_slots(level, rota) for level in wanted}
        codes = [deal.code for deal in deals]
        known = set(Deal.objects.filter(code__in=codes).values_list("code", flat=True))
        admitted = []
        for deal in deals:
            level = Level(deal.level)
            if wanted[level] and deal.code not in known:
                deal.slot = empty[level].pop(0) if empty[level] else None
                wanted[level] -= 1
                known.add(deal.code)
                admitted.append(deal)
        return len(Deal.objects.bulk_create(admitted))


def _empty_slots(level: Level, rota: Rota) -> list[int]:
    """Today's first, then the other open days' from the latest back, then the days to come."""
    taken = set(Deal.objects.active().filter(level=level).values_list("slot", flat=True))
    today, latest = rota.slot_of(timezone.localdate()), rota.slot_of(rota.last_fixed_day)
    open_days = min((rota.last_fixed_day - rota.first_day).days + 1, POOL_SIZE)
    order = [today, *range(latest, latest - open_days, -1), *range(latest, latest + POOL_SIZE)]
    return [slot for slot in dict.fromkeys(n % POOL_SIZE for n in order) if slot not in taken]
