"""Records as a browser stores them. Their wins are real, so an account accepts them."""

import json
import random
from base64 import urlsafe_b64encode
from datetime import date, timedelta

from cardsite.cards import KING, PACK, Card
from pyramid.rules.codes import write_code
from pyramid.rules.levels import Level
from pyramid.rules.moves import removal, write_moves

SHORTEST = 15
SUMMARY = {"v": 1, "id": "summary:2026-03", "updated": 0, "days": {"2026-03-09": 33}}
SEAT = {"v": 1, "id": f"levelx:seat:{'t' * 16}", "updated": 1, "secret": "5ec2e7" * 5 + "00"}
RESULT = {
    "v": 1,
    "id": f"levelx:online:{1:016x}",
    "updated": 1_790_000_000_000,
    "day": "2026-03-08",
    "won": False,
    "winner": "<b>Ann",
    "names": ["<b>Ann", "Bob"],
    "bots": [],
    "short": True,
    "rounds": 4,
}


def deal(seed):
    """A code and the removals that win it, one for each pair and King from the last card back."""
    rng = random.Random(seed)
    pairs = [(card, Card(KING - card.rank, card.suit)) for card in PACK if card.rank <= 6]
    rng.shuffle(pairs)
    groups = [*pairs[:13], (Card(KING, "h"),), (Card(KING, "s"),)]
    pyramid = [card for group in groups for card in group][::-1]
    code = write_code([*pyramid, *(card for card in PACK if card not in pyramid)])
    return code, write_moves(removal(*group) for group in groups)


def attempt(moves, begun, hints=0, undos=0):
    return {"moves": moves, "undone": "", "begun": begun, "hints": hints, "undos": undos}


def begun(day, level="easy", moves="draw", on=None, seed=None, **fields):
    code, _line = deal(seed or f"{day}{level}")
    return {
        "v": 1,
        "id": f"pyramid:{day}:{code}",
        "updated": 1_790_000_000_000,
        "code": code,
        "day": day,
        "level": level,
        "par": SHORTEST,
        "attempt": attempt(moves, on or day),
        "rivals": [],
        "best": None,
        "onDay": False,
    } | fields


def won(day, level="easy", draws=0, hints=0, undos=0, on=None, seed=None, **fields):
    """A win in `draws` moves over par, begun on the deal's day or else `on`."""
    _code, line = deal(seed or f"{day}{level}")
    moves = "draw " * draws + line
    outcome = {
        "attempt": attempt(moves, on or day, hints, undos),
        "best": {"moves": moves, "hints": hints, "undos": undos},
        "onDay": on in (None, day),
    }
    return begun(day, level, seed=seed, **outcome | fields)


def match(day="", status="won", number=0, **fields):
    return {
        "v": 1,
        "id": f"levelx:daily:{day}" if day else f"levelx:{number:016x}",
        "updated": 1_790_000_000_000,
        "day": day,
        "begun": day or "2026-03-01",
        "status": status,
        "people": 1,
        "bots": ["expert"],
        "short": True,
        "round": 4,
        "hints": 0,
        "undos": 0,
        "moves": 120,
        "seal": "sealed",
        "trail": "",
        "rounds": [],
        "orders": [],
        "rivals": [],
    } | fields


def years_of_play(days, last_day, skip=0.0):
    """Four deals and a match a day, each of a real game's size. `skip` of them are left out."""
    rng = random.Random(1)
    records = []
    for back in range(days):
        day = str(date.fromisoformat(last_day) - timedelta(back))
        for level in Level:
            if rng.random() >= skip:
                draws = min(24, int(rng.expovariate(1 / 14)))
                records.append(won(day, level.value, draws, undos=rng.choice([0, 0, 3])))
        if rng.random() >= skip:
            seal, *rounds = (urlsafe_b64encode(rng.randbytes(192)).decode() for _ in range(5))
            records.append(match(day, rng.choice(["won", "lost"]), seal=seal, rounds=rounds))
    return records


def progress_file(records, **fields):
    return json.dumps({"format": "cardsite-progress", "v": 1, "games": records} | fields)
