// This deal's record in the browser's storage. The game plays on whatever storage does.

import { notify } from "../shared/page.js";
import { loadGame, updateGame } from "../shared/store.js";
import { gettext } from "../shared/text.js";
import { betterWin, isRecord, recordId } from "./record.js";
import { game } from "./table.js";

/** @import { PyramidRecord } from "./record.js" */

const { code = "", day = "", level = "", par } = game.dataset;
export const id = recordId(day, code);

// A closing page may not live to finish a transaction, but localStorage is written at once.
const UNSAVED = `cardsite.unsaved.${id}`;

/** @type {PyramidRecord | null} */
let unsaved = null;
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

/** @param {any} stored */
const isFromNewerRelease = (stored) => stored?.v > 1;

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

/** @returns {Promise<PyramidRecord>} */
export async function load() {
  const stored = await loadGame(id).catch(warnCannotSave);
  if (isFromNewerRelease(stored)) {
    warn(gettext("A newer version of this site saved this deal. Reload to go on saving."));
  } else if (stored !== undefined && !isRecord(stored)) {
    notify("damaged", gettext("This deal’s save was damaged, so it starts again."));
  }
  const record = isRecord(stored) ? stored : blankRecord();
  const rescued = takeUnsaved();
  if (!rescued || rescued.updated < record.updated) return record;
  save(rescued);
  return rescued;
}

/**
 * Results and rivals that reached storage from elsewhere are kept.
 * @param {PyramidRecord} record
 * @param {{chosen?: boolean}} [options] Whether the player has just chosen among the rivals.
 */
export async function save(record, { chosen = false } = {}) {
  unsaved = record;
  try {
    await updateGame(id, (stored) => {
      if (isFromNewerRelease(stored)) return null;
      if (!isRecord(stored)) return record;
      return {
        ...record,
        par: record.par || stored.par,
        rivals: chosen ? [] : stored.rivals,
        best: betterWin(record.best, stored.best),
        onDay: record.onDay || stored.onDay,
      };
    });
    if (unsaved === record) unsaved = null;
  } catch {
    warnCannotSave();
  }
}

addEventListener("pagehide", () => {
  try {
    if (unsaved) localStorage.setItem(UNSAVED, JSON.stringify(unsaved));
  } catch {
    // The player has been told already.
  }
});
