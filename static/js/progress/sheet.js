// Counting games into one sheet of the ledger.

import { matchUrl } from "../levelx/record.js";
import { isClean, listMoves } from "../pyramid/record.js";
import { isLevelxMatch, isPyramidGame, isSummary } from "./kinds.js";
import { BEGUN, MATCH_LOST, ON_DAY, WON } from "./marks.js";

/**
 * @typedef {object} Unfinished
 * @property {"pyramid" | "levelx"} game
 * @property {string} url
 * @property {number} updated
 * @property {string} day Or "" if it is no day's game.
 * @property {string} level Pyramid's, or "".
 * @property {number} moves Pyramid's, or 0.
 * @property {number} round Level X's, or 0.
 */

/**
 * @typedef {object} Sheet
 * @property {number} v
 * @property {import("./marks.js").Marks} days
 * @property {import("./marks.js").Marks} told The days that summaries tell of.
 * @property {Record<string, number>} counts Such as "easy.won" or "over.3".
 * @property {Unfinished[]} unfinished
 */

// Raise it with any change to the counting: every ledger is then made again.
const VERSION = 1;
const STRONGEST_FIRST = ["expert", "steady", "greedy"];

/**
 * @param {any} sheet
 * @returns {sheet is Sheet}
 */
export const isSheet = (sheet) =>
  sheet?.v === VERSION &&
  sheet.days &&
  sheet.told &&
  sheet.counts &&
  Array.isArray(sheet.unfinished);

/** @param {unknown[]} records */
export function countSheet(records) {
  /** @type {Sheet} */
  const sheet = { v: VERSION, days: {}, told: {}, counts: {}, unfinished: [] };
  for (const record of records) {
    if (isPyramidGame(record)) countPyramid(sheet, record);
    else if (isLevelxMatch(record)) countMatch(sheet, record);
    else if (isSummary(record)) Object.assign(sheet.told, record.days);
    else add(sheet, "damaged");
  }
  return sheet;
}

/**
 * @param {Sheet} sheet
 * @param {string} name
 * @param {number} [amount]
 */
function add({ counts }, name, amount = 1) {
  counts[name] = (counts[name] ?? 0) + amount;
}

/**
 * @param {Sheet} sheet
 * @param {import("./kinds.js").PyramidRecord} record
 */
function countPyramid(sheet, { code, day, level, par, attempt, rivals, best, onDay, updated }) {
  if (!best && !attempt.begun && !attempt.moves && !rivals.length) return;
  const daily = day && /** @type {import("./marks.js").Daily | ""} */ (level);
  const row = level || "other";
  add(sheet, "games");
  add(sheet, `${row}.played`);
  if (daily) sheet.days[day] |= BEGUN[daily];
  if (!best) {
    const practice = level && `?level=${level}`;
    const url = daily ? `/pyramid/${level}/${day}/` : `/pyramid/deal/${code}/${practice}`;
    const moves = listMoves(attempt.moves).length;
    sheet.unfinished.push({ game: "pyramid", url, updated, day, level, moves, round: 0 });
    return;
  }
  if (daily) sheet.days[day] |= WON[daily] | (onDay ? ON_DAY.pyramid : 0);
  add(sheet, `${row}.won`);
  if (isClean(best)) add(sheet, `${row}.clean`);
  if (!par) return;
  const over = Math.max(0, listMoves(best.moves).length - par);
  add(sheet, `${row}.withPar`);
  add(sheet, `${row}.over`, over);
  add(sheet, `over.${over}`);
}

/**
 * @param {Sheet} sheet
 * @param {import("./kinds.js").MatchRecord} record
 */
function countMatch(sheet, record) {
  const { day, begun, status, people, bots, round, hints, undos, updated } = record;
  if (status === "left") return;
  add(sheet, "games");
  if (day) sheet.days[day] |= BEGUN.levelx;
  if (status === "playing") {
    const url = matchUrl(record);
    sheet.unfinished.push({ game: "levelx", url, updated, day, level: "", moves: 0, round });
    return;
  }
  const strongest = STRONGEST_FIRST.find((strength) => bots.includes(strength));
  const row = people === 1 && strongest ? `bot.${strongest}` : "friends";
  add(sheet, `${row}.played`);
  if (status === "lost") {
    if (day) sheet.days[day] |= MATCH_LOST;
    return;
  }
  if (day) sheet.days[day] |= WON.levelx | (begun === day ? ON_DAY.levelx : 0);
  add(sheet, `${row}.won`);
  if (hints === 0 && undos === 0) add(sheet, `${row}.clean`);
}
