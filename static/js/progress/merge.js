// The one rule by which two copies of a game become one, for imports and accounts alike. It is
// commutative, associative and idempotent, so neither order nor repetition matters.

import { copiesOf, isOver } from "../levelx/record.js";
import { betterWin, listMoves } from "../pyramid/record.js";
import { isPyramidGame, isSummary } from "./kinds.js";
import { joinMarks } from "./marks.js";

/**
 * @typedef {import("./kinds.js").AnyRecord} AnyRecord
 * @typedef {import("./kinds.js").MatchRecord} MatchRecord
 * @typedef {import("./kinds.js").PyramidRecord} PyramidRecord
 * @typedef {import("../levelx/record.js").Copy} Copy
 * @typedef {import("../pyramid/record.js").Attempt} Attempt
 */

/**
 * JSON with its keys in order.
 * @param {unknown} value
 */
const spell = (value) =>
  JSON.stringify(value, (_, part) =>
    part?.constructor === Object
      ? Object.fromEntries(Object.entries(part).sort(([one], [other]) => (one < other ? -1 : 1)))
      : part,
  );

/**
 * @param {unknown} one
 * @param {unknown} other
 */
export const areSame = (one, other) =>
  JSON.stringify(one) === JSON.stringify(other) || spell(one) === spell(other);

/**
 * @param {string} one
 * @param {string} other
 */
const byText = (one, other) => Number(one > other) - Number(one < other);

/**
 * @param {AnyRecord} one
 * @param {any} other A sound record with the same id.
 * @returns {AnyRecord}
 */
export function merge(one, other) {
  if (areSame(one, other)) return one;
  if (isPyramidGame(one)) return mergePyramid(one, other);
  if (isSummary(one)) return { ...one, days: joinMarks([one.days, other.days]) };
  return mergeMatch(one, other);
}

/**
 * Of copies that are over, the earliest is the first attempt. Otherwise each stays that no other
 * continues, and the furthest one in play is on the table.
 * @param {MatchRecord} one
 * @param {MatchRecord} other
 * @returns {MatchRecord}
 */
function mergeMatch(one, other) {
  const copies = [one, other].flatMap(copiesOf).sort((a, b) => byText(spell(a), spell(b)));
  const [first] = copies.filter(isOver).sort((a, b) => a.updated - b.updated);
  if (first) return { ...first, rivals: [] };
  const isLeft = (/** @type {Copy} */ copy) => Number(copy.status === "left");
  const [copy, ...rivals] = copies
    .sort((a, b) => b.trail.length - a.trail.length || isLeft(b) - isLeft(a))
    .filter(({ trail }, place, all) => all.findIndex((c) => c.trail.startsWith(trail)) === place)
    .sort((a, b) => isLeft(a) - isLeft(b) || b.moves - a.moves);
  return { ...copy, rivals };
}

/**
 * @param {PyramidRecord} one
 * @param {PyramidRecord} other
 * @returns {PyramidRecord}
 */
function mergePyramid(one, other) {
  const tables = [one, other].map(onTable);
  const latest = Math.max(...tables.map(({ stage }) => stage));
  const attempts = tables.flatMap(({ stage, attempts }) => (stage === latest ? attempts : []));
  const [attempt, ...rivals] = latest === WON ? attempts.sort(byWin) : furthest(attempts);
  return {
    v: one.v,
    id: one.id,
    updated: Math.max(one.updated, other.updated),
    code: one.code,
    day: one.day,
    level: [one.level, other.level].sort()[1],
    par: Math.max(one.par, other.par),
    attempt,
    rivals: latest === WON ? [] : rivals,
    best: betterWin(one.best, other.best),
    onDay: one.onDay || other.onDay,
  };
}

const [NEVER_WON, WON, PLAYING_AGAIN] = [0, 1, 2];

/**
 * A win settles the tries that came before it, and a game begun after a win outlives that win.
 * @param {PyramidRecord} record
 */
function onTable({ code, attempt, rivals, best }) {
  const attempts = [attempt, ...rivals];
  if (!best) return { stage: NEVER_WON, attempts };
  const unfinished = attempts.filter(({ moves }) => !moves.includes(apexOf(code)));
  return unfinished.length
    ? { stage: PLAYING_AGAIN, attempts: unfinished }
    : { stage: WON, attempts };
}

/**
 * The card that goes last in every win. A code's letters count through the pack, suit by suit.
 * @param {string} code
 */
function apexOf(code) {
  const place = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ".indexOf(code[1]);
  return "A23456789TJQK"[place % 13] + "cdhs"[Math.floor(place / 13)];
}

/**
 * @param {Attempt} one
 * @param {Attempt} other
 */
function byWin(one, other) {
  const [first, second] = [betterWin(one, other), betterWin(other, one)];
  if (first === second) return first === one ? -1 : 1;
  return byText(spell(one), spell(other));
}

/**
 * The attempts that no other one continues, the longest first.
 * @param {Attempt[]} attempts
 */
function furthest(attempts) {
  const sorted = attempts.toSorted(
    (one, other) =>
      listMoves(other.moves).length - listMoves(one.moves).length ||
      byText(begunOn(one), begunOn(other)) ||
      other.hints - one.hints ||
      other.undos - one.undos ||
      byText(spell(one), spell(other)),
  );
  return sorted.filter((attempt, place) =>
    sorted.slice(0, place).every((longer) => !continues(longer, attempt)),
  );
}

/**
 * It must have been begun no later, or the shorter game's claim on the streak would be lost.
 * @param {Attempt} longer
 * @param {Attempt} shorter
 */
function continues(longer, shorter) {
  const moves = listMoves(longer.moves);
  const start = listMoves(shorter.moves);
  return (
    start.every((move, place) => move === moves[place]) &&
    (start.length === 0 || begunOn(longer) <= begunOn(shorter))
  );
}

/** @param {Attempt} attempt */
const begunOn = (attempt) => attempt.begun || "never";
