"""What "How everyone did" needs to know of Level X's daily match."""

from collections.abc import Mapping
from datetime import date
from functools import partial

from cardsite.calendar.days import first_day, last_open_day
from cardsite.games import BadReportError, Daily, Results, Win
from levelx.one_screen.saving import open_match
from levelx.one_screen.seals import BadSealError


def daily(_deal: str, day: date) -> Daily:
    if not first_day() <= day <= last_open_day():
        raise BadReportError(f"There is no match for {day}.")
    return Daily(partial(replay, day))


def replay(day: date, report: Mapping[str, str]) -> Win:
    """Opening a seal replays its round. The server played every earlier one, and sealed it."""
    try:
        match = open_match(report.get("seal", ""))
    except BadSealError:
        raise BadReportError("The seal is not one of this site's.") from None
    # A second try has no day.
    if match.day != day or match.winner not in match.people:
        raise BadReportError("The seal is not a first attempt that won this day's match.")
    return Win(is_clean=not (match.hints or match.undos))


RESULTS = Results({"daily": "Daily match"}, daily)
