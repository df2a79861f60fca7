"""Which of a browser's records an account accepts. Merging them is the browser's job."""

import json
import re
from datetime import date
from typing import Any

from django.utils.translation import gettext as _

from pyramid.rules.game import BadGameError, read_game
from pyramid.rules.levels import Level
from pyramid.rules.positions import is_won

MAX_RECORD_BYTES = 64 * 1024
MAX_COUNT = 2**53 - 1

_DAY = "2[0-9]{3}-[0-9]{2}-[0-9]{2}"
GAME_ID = re.compile(f"pyramid:({_DAY})?:1[a-zA-Z]{{52}}|levelx:daily:{_DAY}|levelx:[0-9a-f]{{16}}")

Record = dict[str, Any]


class BadRecordError(ValueError):
    """Says why, in words for the player."""


def checked_text(record: Record) -> str:
    """The JSON to store for a record whose id is good. A Pyramid win must survive a replay."""
    try:
        text = json.dumps(record, separators=(",", ":"), allow_nan=False)
    except (ValueError, RecursionError):
        raise BadRecordError(_("It is damaged.")) from None
    if len(text) > MAX_RECORD_BYTES:
        raise BadRecordError(_("It is larger than %d KB.") % (MAX_RECORD_BYTES // 1024))
    if not is_count(record.get("v")) or record["v"] != 1:
        raise BadRecordError(_("It is in a format that this site does not know."))
    if record["id"].startswith("pyramid:"):
        _check_pyramid(record)
    return text


def would_lose_a_win(stored: Record, sent: Record) -> bool:
    """True where a browser that lost its copy of a deal has begun it afresh."""
    return any(stored.get(fact) and not sent.get(fact) for fact in ("best", "onDay"))


def is_count(number: object) -> bool:
    return type(number) is int and 0 <= number <= MAX_COUNT


def _check_pyramid(record: Record) -> None:
    if not _is_pyramid(record):
        raise BadRecordError(_("It is damaged."))
    if record["best"] is None:
        return
    try:
        game = read_game(record["code"], record["best"]["moves"])
    except BadGameError as error:
        raise BadRecordError(str(error)) from None
    if not is_won(game.position):
        raise BadRecordError(_("Its moves do not win the deal."))


def _is_pyramid(record: Record) -> bool:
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
