"""A browser's record of a deal, as an account accepts it."""

import re
from datetime import date
from typing import Any

from django.utils.translation import gettext as _

from cardsite.accounts.records import DAY, BadRecordError, is_count
from cardsite.games import Record
from pyramid.rules.levels import Level
from pyramid.rules.positions import is_won
from pyramid.table.game import BadGameError, read_game

IDS = re.compile(f"pyramid:({DAY})?:1[a-zA-Z]{{52}}")


def check(record: Record) -> None:
    """A win must survive a replay."""
    if not _is_record(record):
        raise BadRecordError(_("It is damaged."))
    if record["best"] is None:
        return
    try:
        game = read_game(record["code"], record["best"]["moves"])
    except BadGameError as error:
        raise BadRecordError(str(error)) from None
    if not is_won(game.position):
        raise BadRecordError(_("Its moves do not win the deal."))


def _is_record(record: Record) -> bool:
    match record:
        case {
            "day": str(day),
            "code": str(code),
            "level": str(level),
            "attempt": attempt,
            "rivals": list(rivals),
            "best": best,
            "onDay": bool(on_day),
        }:
            return (
                record["id"] == f"pyramid:{day}:{code}"
                and _is_day_or_blank(day)
                and level in ("", *Level)
                and is_count(record.get("par"))
                and is_count(record.get("updated"))
                and all(_is_attempt(each) for each in (attempt, *rivals))
                and (not on_day if best is None else _is_play(best))
            )
    return False


def _is_attempt(attempt: Any) -> bool:
    match attempt:
        case {"undone": str(), "begun": str(begun)}:
            return _is_day_or_blank(begun) and _is_play(attempt)
    return False


def _is_play(play: Any) -> bool:
    match play:
        case {"moves": str(), "hints": hints, "undos": undos}:
            return is_count(hints) and is_count(undos)
    return False


def _is_day_or_blank(text: str) -> bool:
    try:
        return not text or date.fromisoformat(text).isoformat() == text
    except ValueError:
        return False
