import assert from "node:assert/strict";
import { test } from "node:test";

import { newsOf } from "../../../static/js/pyramid/record.js";
import { bringBack, draw, play, restart, undo } from "../../../static/js/pyramid/state.js";
import { after, WIN, WINNABLE } from "../pyramid/games.js";

const winning = WIN.map((move) => (state) => play(state, move));
const BEGUN = ["begun"];
const won = (clean) => ["won", { moves: WIN.join(" "), clean }];

/** All that is reported as each verb's record is saved over the one before. */
function reports(verbs, day = "2026-12-01") {
  let state = after(WINNABLE, [], { day });
  return verbs.flatMap((verb) => {
    const stored = state.record;
    state = verb(state);
    return newsOf(stored, state.record);
  });
}

test("a first try is reported when it is begun and when it is won, and never again", () => {
  const again = [undo, winning.at(-1), restart, ...winning];
  assert.deepEqual(reports([...winning, ...again]), [BEGUN, won("true")]);
});

test("an undo goes on with the first try, even back to the deal", () => {
  assert.deepEqual(reports([draw, undo, ...winning]), [BEGUN, won("false")]);
});

test("a restart ends the first try, once it has begun", () => {
  assert.deepEqual(reports([draw, restart, ...winning]), [BEGUN]);
  assert.deepEqual(reports([restart, ...winning]), [BEGUN, won("true")]);
});

test("a try that is brought back is the first only if it was", () => {
  const [first, ...rest] = winning;
  assert.deepEqual(reports([first, restart, bringBack, ...rest]), [BEGUN, won("true")]);
  assert.deepEqual(reports([draw, restart, first, restart, bringBack, ...rest]), [BEGUN]);
});

test("a practice deal is not reported", () => {
  assert.deepEqual(reports(winning, ""), []);
});
