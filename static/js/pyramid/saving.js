// This deal's record in the browser's storage. The game plays on whatever storage does.

import { notify } from "../shared/page.js";
import { isNewer, loadGame, updateGame } from "../shared/store.js";
import { gettext } from "../shared/text.js";
import { betterWin, isRecord, recordId } from "./record.js";
import { game } from "./table.js";

/** @import { PyramidRecord } from "./record.js" */

const { code = "", day = "", level = "", par } = game.dataset;
export const id = recordId(day, code);

// A closing page may not live to finish a transaction, but localStorage is written at once.
const UNSAVED = `cardsite.unsaved.${id}`;

const UNREADABLE = Symbol("unreadable");

/** Every game that this tab has had on its table. */
const seen = new Set([""]);
/** @type {PyramidRecord | null} What this tab last tried to save. */
let latest = null;
let isStored = true;
let warned = false;

/** @returns {PyramidRecord} */
export const blankRecord = () => ({
  v: 1,
  id,
  updated: 0,
  code,
  day,
  level,
  par: Number(par),
  attempt: { moves: "", undone: "", begun: "", hints: 0, undos: 0 },
  rivals: [],
  best: null,
  onDay: false,
});

/** @param {string} words */
function warn(words) {
  if (!warned) notify("storage", words);
  warned = true;
}

const warnCannotSave = () =>
  warn(gettext("This browser cannot save your game: its storage is blocked or full."));

/** @returns {PyramidRecord | null} */
function takeUnsaved() {
  try {
    const record = JSON.parse(localStorage.getItem(UNSAVED) ?? "null");
    localStorage.removeItem(UNSAVED);
    return isRecord(record) ? record : null;
  } catch {
    return null;
  }
}

/** @returns {Promise<PyramidRecord | null>} Null if storage knows less than this tab does. */
export async function load() {
  const before = latest;
  const stored = await loadGame(id).catch(() => UNREADABLE);
  if (stored === UNREADABLE) warnCannotSave();
  else if (isNewer(stored)) {
    warn(gettext("A newer version of this site saved this deal. Reload to go on saving."));
  } else if (stored !== undefined && !isRecord(stored)) {
    notify("damaged", gettext("This deal’s save was damaged, so it starts again."));
  }
  if (latest !== before || (latest && (!isStored || stored === UNREADABLE))) return null;

  const record = isRecord(stored) ? stored : blankRecord();
  seen.add(record.attempt.moves);
  const rescued = takeUnsaved();
  if (!rescued || rescued.updated < record.updated) return record;
  save(rescued);
  return rescued;
}

/**
 * What reached storage from elsewhere is kept: results, and a game that this tab has not seen.
 * @param {PyramidRecord} record
 * @param {{chosen?: boolean}} [options] Whether the player has just chosen among the rivals.
 */
export async function save(record, { chosen = false } = {}) {
  [latest, isStored] = [record, false];
  seen.add(record.attempt.moves);
  let forked = false;
  try {
    await updateGame(id, (stored) => {
      if (isNewer(stored)) return null;
      if (!isRecord(stored)) return record;
      forked = !seen.has(stored.attempt.moves);
      return {
        ...record,
        par: record.par || stored.par,
        rivals: [...(chosen ? [] : stored.rivals), ...(forked ? [stored.attempt] : [])],
        best: betterWin(record.best, stored.best),
        onDay: record.onDay || stored.onDay,
      };
    });
  } catch {
    warnCannotSave();
    return;
  }
  if (latest === record) isStored = true;
  if (forked) game.dispatchEvent(new Event("behind"));
}

addEventListener("pagehide", () => {
  try {
    if (!isStored) localStorage.setItem(UNSAVED, JSON.stringify(latest));
  } catch {
    // The player has been told already.
  }
});
