// A Level X match as the browser stores it. Only the server can open its seals.

import { isCount } from "../shared/records.js";
import { local } from "../shared/text.js";

/**
 * @typedef {object} Copy One course that the match has taken.
 * @property {1} v
 * @property {string} id
 * @property {number} updated
 * @property {string} day The day of a daily match's first attempt, or "" for any other match.
 * @property {string} begun The local date on which it was begun.
 * @property {"playing" | "won" | "lost" | "left"} status Won by a person, lost to a bot, or left
 *   for a new match or another copy. One that was left keeps no seals.
 * @property {number} people How many seats people hold.
 * @property {string[]} bots The other seats' strengths: greedy, steady or expert.
 * @property {boolean} short
 * @property {number} round From 1.
 * @property {true} [again] A second try at a daily match's cards, so no win of it is clean.
 * @property {number} hints
 * @property {number} undos
 * @property {number} moves Grows with every change to the match, an undo included.
 * @property {string} seal The match as it stands.
 * @property {string} trail Three letters for each seal and each choice among copies, until the
 *   match is over. A copy that was played on from another starts with its trail.
 * @property {string[]} rounds The finished rounds before this one, sealed.
 * @property {string[]} orders How each seat keeps its hand. It names no card.
 */

/** @typedef {Copy & {rivals: Copy[]}} MatchRecord The other copies are stored as `rivals`. */

const STATUSES = ["playing", "won", "lost", "left"];
const STRENGTHS = ["greedy", "steady", "expert"];
const DAY = /^\d{4}-\d\d-\d\d$/;

export const PREFIX = "levelx:";

/** @param {string} day */
export const dailyId = (day) => `${PREFIX}daily:${day}`;

export function newId() {
  const bytes = crypto.getRandomValues(new Uint8Array(8));
  return PREFIX + Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * Where a match is continued, or its result seen.
 * @param {Pick<MatchRecord, "id" | "day">} record
 */
export const matchUrl = ({ id, day }) =>
  local(day ? `/levelx/daily/${day}/` : `/levelx/#match=${id.slice(PREFIX.length)}`);

/** @param {Copy} copy */
export const isOver = ({ status }) => status === "won" || status === "lost";

/** @param {MatchRecord} record */
export const hasOtherCopies = ({ rivals }) => rivals.some(({ status }) => status === "playing");

/** @param {MatchRecord} record */
export const copiesOf = ({ rivals, ...copy }) => [copy, ...rivals];

/**
 * It keeps its trail, so that no merge brings it back.
 * @param {Copy} copy
 * @returns {Copy}
 */
export const leave = (copy) => ({ ...copy, status: "left", seal: "", rounds: [], orders: [] });

/** @param {any} list */
const isTexts = (list) => Array.isArray(list) && list.every((text) => typeof text === "string");

/** @param {any} record */
const isCopy = (record) =>
  record?.v === 1 &&
  isTexts([record.id, record.day, record.begun, record.seal, record.trail]) &&
  (record.day
    ? DAY.test(record.day) && record.id === dailyId(record.day)
    : /^levelx:[0-9a-f]{16}$/.test(record.id)) &&
  DAY.test(record.begun) &&
  STATUSES.includes(record.status) &&
  [record.updated, record.people, record.round, record.hints, record.undos, record.moves].every(
    isCount,
  ) &&
  [record.bots, record.rounds, record.orders].every(isTexts) &&
  record.bots.every((/** @type {string} */ bot) => STRENGTHS.includes(bot)) &&
  typeof record.short === "boolean";

/**
 * Checks the record's shape. Whether its seals open is for the server to say.
 * @param {any} record
 * @returns {record is MatchRecord}
 */
export const isRecord = (record) =>
  isCopy(record) &&
  Array.isArray(record.rivals) &&
  record.rivals.every(
    (/** @type {any} */ rival) =>
      isCopy(rival) && rival.id === record.id && !isOver(rival) && !("rivals" in rival),
  );
