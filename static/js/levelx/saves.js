// Keeping the open match in the browser, without ever overwriting another tab's progress.

import { localDay } from "../shared/days.js";
import { clearNotice, notify } from "../shared/page.js";
import { loadGame, updateGame } from "../shared/store.js";
import { gettext } from "../shared/text.js";
import { forgetOwnOrders, orders } from "./hand.js";
import { isOver, isRecord } from "./record.js";

/** @typedef {import("./record.js").MatchRecord} MatchRecord */

const PREFERENCES = "cardsite.levelx";

/** The open match. */
export let record = /** @type {MatchRecord} */ ({});

/** @param {MatchRecord} record */
const stateOf = ({ trail, seal }) => trail + seal;

/** What storage had when this tab last read or wrote it. */
let storedState = "";
let warned = false;

/** @param {MatchRecord} stored */
export function adopt(stored) {
  record = stored;
  storedState = stateOf(stored);
  orders.splice(0, orders.length, ...stored.orders);
}

/**
 * @param {string} id
 * @param {string} day
 */
export function beginRecord(id, day) {
  const undealt = { round: 1, seal: "", trail: "", rounds: [], rivals: [] };
  record = { ...record, v: 1, id, day, begun: localDay(), ...undealt };
}

/** @param {string} id */
export const loadRecord = (id) => loadGame(id).catch(() => undefined);

/** @param {unknown} stored */
export const hasMovedOn = (stored) => isRecord(stored) && stateOf(stored) !== storedState;

/**
 * Saves the match as a reply has it.
 * @param {HTMLElement} next
 * @returns {Promise<boolean>} False, with nothing saved, if it has moved on elsewhere.
 */
export function keep(next) {
  const { status, seats, bots, short, round, hints, undos, moves, seal } = next.dataset;
  if (seal === record.seal) return save(false);
  const strengths = bots ? bots.split(" ") : [];
  const dealt = Number(round) > record.round;
  record = {
    ...record,
    // A finished match keeps its time, by which a daily's first attempt is known.
    updated: isOver(record) ? record.updated : Date.now(),
    begun: record.moves ? record.begun : localDay(),
    status: /** @type {MatchRecord["status"]} */ (status),
    people: Number(seats) - strengths.length,
    bots: strengths,
    short: short !== undefined,
    round: Number(round),
    hints: Number(hints),
    undos: Number(undos),
    moves: Number(moves),
    seal: String(seal),
    // After its version, a seal starts with a hash of the whole match.
    trail: status === "playing" ? record.trail + String(seal).slice(2, 5) : "",
    rounds: dealt ? [...record.rounds, record.seal] : record.rounds,
  };
  if (next.dataset.phase === "over") forgetOwnOrders();
  return save();
}

/** @type {Promise<unknown>} */
let saving = Promise.resolve();

/** One save at a time, since each compares storage with what the last one wrote. */
export function save(changed = true) {
  const saved = saving.then(() => write(changed));
  saving = saved;
  return saved;
}

/** @param {boolean} changed */
async function write(changed) {
  const mine = { ...record, orders: Array.from(orders, (order) => order ?? "") };
  // Merely looking at a daily match does not begin it.
  const worthKeeping = changed && (mine.moves > 0 || !mine.day);
  let found;
  const isNew = storedState === "";
  try {
    await updateGame(mine.id, (stored) => {
      found = stored;
      // An import or a sync may have brought rivals. A result settles them.
      if (isRecord(stored)) record.rivals = mine.rivals = isOver(mine) ? [] : stored.rivals;
      const mayReplace = isRecord(stored) ? !hasMovedOn(stored) : isNew && !stored;
      return worthKeeping && mayReplace ? mine : null;
    });
  } catch {
    warn(gettext("This browser will not save your match. You can play on until you leave."));
    return true;
  }
  if (hasMovedOn(found)) return false;
  // Erased in another tab, perhaps to hand the browser to someone else.
  if (found === undefined && !isNew) location.reload();
  if (found !== undefined && !isRecord(found)) {
    warn(gettext("Your save of this match is damaged or too new, so this game is not saved."));
  } else if (worthKeeping) {
    storedState = stateOf(mine);
    clearNotice("storage");
  }
  return true;
}

/** @param {string} words */
function warn(words) {
  if (!warned) notify("storage", words);
  warned = true;
}

/** @returns {Record<string, any>} The bots' speed, and the tables last chosen. */
export function preferences() {
  try {
    return { ...JSON.parse(localStorage.getItem(PREFERENCES) ?? "{}") };
  } catch {
    return {};
  }
}

/** @param {Record<string, unknown>} choices */
export function prefer(choices) {
  try {
    localStorage.setItem(PREFERENCES, JSON.stringify({ ...preferences(), ...choices, v: 1 }));
  } catch {
    // The match's own save tells the player that storage is blocked.
  }
}
