// The three kinds of stored record, and which of them are sound.

import { isRecord as isMatch } from "../levelx/record.js";
import { isRecord as isPyramid } from "../pyramid/record.js";
import { isDay, LEVELS, SUMMARY_BITS } from "./marks.js";

/**
 * A month of days won on another device, known without their games.
 * @typedef {object} Summary
 * @property {1} v
 * @property {string} id `summary:yyyy-mm`
 * @property {number} updated
 * @property {import("./marks.js").Marks} days
 */

/**
 * @typedef {import("../pyramid/record.js").PyramidRecord} PyramidRecord
 * @typedef {import("../levelx/record.js").MatchRecord} MatchRecord
 * @typedef {PyramidRecord | MatchRecord | Summary} AnyRecord
 */

export const SUMMARY = "summary:";

const MOVES = /^(?:(?:draw|turn|[2-9TJQKA][cdhs](?:\+[2-9TJQKA][cdhs])?)(?: |$)){0,102}$/;

/** @param {import("../pyramid/record.js").Attempt} attempt */
const isWellWritten = ({ moves, undone, begun }) =>
  MOVES.test(moves) && MOVES.test(undone) && (begun === "" || isDay(begun));

/**
 * @param {any} record
 * @returns {record is PyramidRecord}
 */
export const isPyramidGame = (record) =>
  isPyramid(record) &&
  /^1[a-zA-Z]{52}$/.test(record.code) &&
  (record.day === "" || isDay(record.day)) &&
  (record.level === "" || LEVELS.some((level) => level === record.level)) &&
  [record.attempt, ...record.rivals].every(isWellWritten) &&
  (record.best ? MOVES.test(record.best.moves) : !record.onDay);

/**
 * @param {any} record
 * @returns {record is MatchRecord}
 */
export const isLevelxMatch = (record) =>
  isMatch(record) && (record.day === "" || isDay(record.day));

/**
 * @param {any} record
 * @returns {record is Summary}
 */
export const isSummary = (record) =>
  record?.v === 1 &&
  record.updated === 0 &&
  Object.keys(record.days ?? {}).length > 0 &&
  Object.entries(record.days).every(
    ([day, mark]) =>
      isDay(day) && record.id === SUMMARY + day.slice(0, 7) && mark === (mark & SUMMARY_BITS),
  );

/**
 * @param {unknown} record
 * @returns {record is AnyRecord}
 */
export const isSound = (record) =>
  isPyramidGame(record) || isLevelxMatch(record) || isSummary(record);
