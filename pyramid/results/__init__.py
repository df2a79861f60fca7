"""What "How everyone did" needs to know of Pyramid's daily deals."""

from collections.abc import Mapping
from datetime import date
from functools import partial

from django.urls import reverse

from cardsite.games import BadReportError, Daily, Grade, Results, Win
from pyramid.models import Day
from pyramid.pools.days import BeingDealtError, NoSuchDayError, deal_of
from pyramid.rules.levels import Level
from pyramid.rules.positions import is_won
from pyramid.table.game import BadGameError, read_game
from pyramid.table.level_names import LEVEL_NAMES


def daily(level: str, day: date) -> Daily:
    try:
        deal = deal_of(Level(level), day)
    except (NoSuchDayError, BeingDealtError) as error:
        raise BadReportError(f"There is no such deal: {error}.") from None
    return Daily(partial(replay, deal.code), deal.par)


def replay(code: str, report: Mapping[str, str]) -> Win:
    """Hints and undos leave no trace in the moves, so for those we take the browser's word."""
    try:
        game = read_game(code, report.get("moves", ""))
    except BadGameError as error:
        raise BadReportError(str(error)) from None
    if not is_won(game.position):
        raise BadReportError("The moves do not win the deal.")
    return Win(report.get("clean") == "true", len(game.moves))


def grades(first: date, last: date) -> dict[tuple[str, date], Grade]:
    days = Day.objects.filter(date__range=(first, last))
    rows = days.values_list("level", "date", "deal_id", "deal__casual_win_rate")
    return {
        (level, day): Grade(rate, reverse("admin:pyramid_deal_change", args=[deal]))
        for level, day, deal, rate in rows
    }


RESULTS = Results({level.value: name for level, name in LEVEL_NAMES.items()}, daily, grades)
