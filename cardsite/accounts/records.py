"""Which of a browser's records an account accepts. Merging them is the browser's job."""

import json

from django.utils.translation import gettext as _

from cardsite.games import Game, Record, games

MAX_RECORD_BYTES = 64 * 1024
MAX_COUNT = 2**53 - 1

DAY = "2[0-9]{3}-[0-9]{2}-[0-9]{2}"


class BadRecordError(ValueError):
    """Says why, in words for the player."""


def game_of(record_id: str) -> Game | None:
    return next((game for game in games() if game.records.ids.fullmatch(record_id)), None)


def checked_text(record: Record) -> str:
    """The JSON to store for a record whose id is good."""
    try:
        text = json.dumps(record, separators=(",", ":"), allow_nan=False)
    except (ValueError, RecursionError):
        raise BadRecordError(_("It is damaged.")) from None
    if len(text) > MAX_RECORD_BYTES:
        raise BadRecordError(_("It is larger than %d KB.") % (MAX_RECORD_BYTES // 1024))
    if not is_count(record.get("v")) or record["v"] != 1:
        raise BadRecordError(_("It is in a format that this site does not know."))
    if game := game_of(record["id"]):
        game.records.check(record)
    return text


def would_lose_a_win(stored: Record, sent: Record) -> bool:
    """True where a browser that lost its copy of a deal has begun it afresh."""
    return any(stored.get(fact) and not sent.get(fact) for fact in ("best", "onDay"))


def is_count(number: object) -> bool:
    return type(number) is int and 0 <= number <= MAX_COUNT
