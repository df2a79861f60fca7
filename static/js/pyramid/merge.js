// How two copies of a deal's record become one. Neither order nor repetition matters.

import { byContent, byText } from "../shared/records.js";
import { betterWin, listMoves } from "./record.js";

/** @import { Attempt, PyramidRecord } from "./record.js" */

/**
 * Won, and begun on or before its day. Older saves lack `onDay` for a deal that was begun early.
 * @param {PyramidRecord} record
 */
export const keepsStreak = ({ onDay, best, attempt, rivals, day }) =>
  onDay || Boolean(best && [attempt, ...rivals].some(({ begun }) => begun && begun <= day));

/**
 * @param {PyramidRecord} one
 * @param {PyramidRecord} other
 * @returns {PyramidRecord}
 */
export function merge(one, other) {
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
    onDay: keepsStreak(one) || keepsStreak(other),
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
  return byContent(one, other);
}

/**
 * The attempts that no other one continues, the longest first.
 * @param {Attempt[]} attempts
 */
function furthest(attempts) {
  const sorted = [...attempts].sort(
    (one, other) =>
      listMoves(other.moves).length - listMoves(one.moves).length ||
      byText(begunOn(one), begunOn(other)) ||
      other.hints - one.hints ||
      other.undos - one.undos ||
      byContent(one, other),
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
