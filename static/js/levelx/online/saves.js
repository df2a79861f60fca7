// Keeping seats and results in the browser. Where storage is blocked, a seat lasts as its page does.

import { localDay } from "../../shared/days.js";
import { isNewer } from "../../shared/records.js";
import { loadGames, updateGame } from "../../shared/store.js";
import { SEAT, seats } from "./records.js";

/** @import { Seat } from "./records.js" */

// A secret is stored before the seat is asked for, so another tab may try it too early.
const SETTLING_MS = 600_000;

/** @param {number} bytes */
export const randomHex = (bytes) =>
  Array.from(crypto.getRandomValues(new Uint8Array(bytes)), (byte) =>
    byte.toString(16).padStart(2, "0"),
  ).join("");

/** The browser makes it, so that a request for a seat can be sent again. */
export const newSecret = () => randomHex(16);

/**
 * @param {string} [table] Only that table's.
 * @returns {Promise<{table: string, secret: string}[]>} The newest first.
 */
export async function loadSeats(table = "") {
  const stored = /** @type {Seat[]} */ (await loadGames(SEAT + table).catch(() => []));
  return stored
    .filter((seat) => seats.isSound(seat) && seat.secret)
    .sort((one, other) => other.updated - one.updated)
    .map(({ id, secret }) => ({ table: id.slice(SEAT.length), secret }));
}

/** @type {(table: string, secret: string) => Promise<boolean>} False if storage is blocked. */
export function keepSeat(table, secret) {
  const seat = { v: 1, id: SEAT + table, updated: Date.now(), secret };
  /** @param {any} stored */
  function replace(stored) {
    if (stored?.secret === secret || isNewer(stored)) return null;
    if (!seats.isSound(stored)) return seat;
    return { ...seat, updated: Math.max(seat.updated, stored.updated + 2) };
  }
  return updateGame(seat.id, replace, seat).then(
    () => true,
    () => false,
  );
}

/**
 * Dated just after the secret, so that it does not beat a newer one that is on its way by sync.
 * @type {(table: string, secret: string, isCertain?: boolean) => Promise<unknown>}
 */
export const forgetSeat = (table, secret, isCertain = false) =>
  updateGame(SEAT + table, (/** @type {any} */ stored) =>
    stored?.secret === secret && (isCertain || Date.now() - stored.updated > SETTLING_MS)
      ? { ...stored, updated: stored.updated + 1, secret: "" }
      : null,
  ).catch(() => {});

/** @param {string} [json] As the server lists them. */
export function keepResults(json) {
  for (const result of JSON.parse(json || "[]")) {
    const record = { v: 1, day: localDay(new Date(result.updated)), ...result };
    updateGame(result.id, (stored) => (stored ? null : record)).catch(() => {});
  }
}
