"""The merge, in the browser that runs it."""

import json
import random

from tests.browser.progress.doing import call, open_progress
from tests.cardsite.progress.records import attempt, begun, match, won

DAY, LATER = "2026-03-01", "2026-03-05"

BROKEN_LAWS = """async (triples) => {
    const { areSame, merge } = await import("/static/js/progress/merge.js");
    const { isSound } = await import("/static/js/progress/kinds.js");
    return triples.flatMap(([a, b, c]) => {
        const ab = merge(a, b);
        const laws = {
            sound: [a, b, c, ab].every(isSound),
            commutative: areSame(ab, merge(b, a)),
            associative: areSame(merge(ab, c), merge(a, merge(b, c))),
            idempotent: areSame(merge(a, a), a) && areSame(merge(ab, b), ab),
            keepsWins: !(a.best && !ab.best) && !(a.onDay && !ab.onDay),
        };
        return Object.keys(laws).filter((law) => !laws[law]).map((law) => ({ law, a, b, c }));
    }).slice(0, 1);
}"""


def any_deal(rng):
    """Few choices for each field, so that prefixes and ties are common."""
    wins = [won(DAY, draws=draws)["best"]["moves"] for draws in (0, 1)]

    def any_attempt():
        moves = " ".join(rng.choices(["draw", "6d+7c"], k=rng.randrange(4)))
        moves = rng.choice([moves, moves, *wins])
        help_used = rng.randrange(2), rng.randrange(2)
        undone = {"undone": rng.choice(["", "draw"])}
        return attempt(moves, rng.choice([DAY, LATER, ""]), *help_used) | undone

    best = rng.choice([None, {"moves": rng.choice(wins), "hints": rng.randrange(2), "undos": 0}])
    return begun(DAY) | {
        "updated": rng.randrange(3),
        "level": rng.choice(["", "easy"]),
        "par": rng.choice([0, 15]),
        "attempt": any_attempt(),
        "rivals": [any_attempt() for _ in range(rng.randrange(3))],
        "best": best,
        "onDay": bool(best) and rng.random() < 0.5,
    }


def any_match(rng):
    def any_copy(*statuses):
        trail = "".join(rng.choices("ab", k=rng.randrange(4)))
        counts = {"updated": rng.randrange(2), "moves": rng.randrange(2)}
        copy = match(DAY, rng.choice(statuses), trail=trail, **counts)
        del copy["rivals"]
        return copy

    rivals = [any_copy("playing", "left") for _ in range(rng.randrange(3))]
    return any_copy(*["playing", "left"] * 4, "won", "lost") | {"rivals": rivals}


def any_summary(rng):
    days = {day: rng.randrange(1, 128) for day in rng.sample([DAY, LATER], rng.randint(1, 2))}
    return {"v": 1, "id": "summary:2026-03", "updated": 0, "days": days}


def test_merging_is_commutative_associative_and_idempotent(page):
    rng = random.Random(6)
    makers = [any_deal] * 2000 + [any_match] * 1000 + [any_summary] * 50
    triples = [[make(rng) for _ in range(3)] for make in makers]
    script = f"text => ({BROKEN_LAWS})(JSON.parse(text))"
    assert open_progress(page).evaluate(script, json.dumps(triples)) == []


def test_which_copy_stands(page):
    def merge(one, other):
        return call(page, "progress/merge", "merge", one, other)

    def games(one, other):
        merged = merge(one, other)
        return [game["moves"] for game in (merged["attempt"], *merged["rivals"])]

    open_progress(page)
    clean, short = won(DAY, draws=5, on=LATER), won(DAY, hints=1)
    assert (merge(clean, short)["best"], merge(clean, short)["onDay"]) == (clean["best"], True)
    assert merge(clean, won(DAY, draws=4))["best"] == won(DAY, draws=4)["best"]
    assert merge(begun(DAY), clean) == clean

    assert games(begun(DAY), begun(DAY, moves="draw draw")) == ["draw draw"]
    assert games(begun(DAY, moves="Kh"), begun(DAY, moves="draw draw")) == ["draw draw", "Kh"]
    # Only the shorter game can still count towards the streak.
    assert games(begun(DAY), begun(DAY, moves="draw draw", on=LATER)) == ["draw draw", "draw"]
    assert games(clean, clean | {"attempt": attempt("Kh", LATER)}) == ["Kh"]

    first_attempt = match(DAY, "lost", updated=1)
    assert merge(first_attempt, match(DAY, "won", updated=2)) == first_attempt
    assert merge(first_attempt, match(DAY, "playing", moves=999)) == first_attempt

    def trails(one, other):
        merged = merge(one, other)
        return [(copy["trail"], copy["status"]) for copy in (merged, *merged["rivals"])]

    ab, abc, ax = (match(DAY, "playing", trail=t, moves=len(t)) for t in ("ab", "abc", "ax"))
    left = ab | {"status": "left"}
    assert merge(ab, abc) == merge(left, abc) == abc
    assert merge(left, ab) == left
    assert trails(ax, abc) == [("abc", "playing"), ("ax", "playing")]
    assert trails(left, ax) == [("ax", "playing"), ("ab", "left")]
    assert merge(merge(ax, abc), first_attempt) == first_attempt
