// One record for each game. Every change is a transaction on the stored record, so two tabs cannot
// overwrite each other.

import { answer, inTime, run } from "./database.js";
import { loadRegister, mergeCopy } from "./games.js";
import { isNewer } from "./records.js";

export { isCount, isNewer } from "./records.js";

/** @import { Stores } from "./database.js" */
/** @import { Saved } from "./records.js" */

const UNSAVED = "cardsite.unsaved.";
const otherTabs = new BroadcastChannel("cardsite");

/** @type {Map<string, Saved>} What this page has not managed to store yet, by id. */
const drafts = new Map();
/** @type {Promise<void> | null} */
let rescued = null;
// Firefox would interrupt the game with a question, so there the progress page asks instead.
let askedToKeep = navigator.userAgent.includes("Firefox");

/** As `run`, once every save that was cut short is in the store. @type {typeof run} */
export async function transact(mode, work) {
  rescued ??= rescue().catch(() => {});
  await rescued;
  return run(mode, work);
}

/** @param {string} prefix */
export const startingWith = (prefix) => IDBKeyRange.bound(prefix, `${prefix}\uffff`);

/**
 * @param {Stores} stores
 * @param {Saved} record
 */
export function putGame(stores, record) {
  stores.games.put(record);
  stores.uncounted.put(true, record.id);
  stores.unsent.put(true, record.id);
}

/**
 * @param {string} id
 * @returns {Promise<unknown>} Unchecked: a record may be damaged, or from a newer release.
 */
export const loadGame = (id) => transact("readonly", ({ games }) => answer(games.get(id)));

/**
 * @param {string} prefix
 * @returns {Promise<unknown[]>} The records whose ids start so, unchecked.
 */
export const loadGames = (prefix) =>
  transact("readonly", ({ games }) => answer(games.getAll(startingWith(prefix))));

/**
 * @param {string} id
 * @param {(stored: unknown) => Saved | null} change Null leaves the record as it is.
 * @param {Saved} [draft] The record as this page has it, to rescue if the page is left too soon.
 */
export async function updateGame(id, change, draft) {
  if (draft) drafts.set(id, draft);
  const changed = await transact("readwrite", async (stores) => {
    const record = change(await answer(stores.games.get(id)));
    if (record) putGame(stores, record);
    return Boolean(record);
  });
  if (drafts.get(id) === draft) drafts.delete(id);
  if (!changed) return;
  otherTabs.postMessage([id]);
  if (!askedToKeep) navigator.storage?.persist?.().catch(() => {});
  askedToKeep = true;
}

/** @param {(id: string) => void} look Called when another tab or device has changed a game. */
export function onGameChanged(look) {
  otherTabs.addEventListener("message", (message) => {
    for (const id of message.data) look(id);
  });
}

/** @param {string} key */
function readDraft(key) {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "");
  } catch {
    return null;
  }
}

async function rescue() {
  for (const key of Object.keys(localStorage).filter((key) => key.startsWith(UNSAVED))) {
    const kinds = (await inTime(loadRegister())).flatMap((game) => game.kinds);
    const draft = readDraft(key);
    const kind = kinds.find(({ isSound }) => isSound(draft));
    if (!kind) continue;
    await run("readwrite", async (stores) => {
      const stored = await answer(stores.games.get(draft.id));
      const later = stored?.updated > draft.updated ? stored : draft;
      if (!isNewer(stored)) putGame(stores, mergeCopy(kind, stored, draft, later));
    });
    localStorage.removeItem(key);
    otherTabs.postMessage([draft.id]);
  }
}

// A closing page may not live to finish a transaction, but localStorage is written at once.
addEventListener("pagehide", () => {
  rescued = null;
  try {
    for (const [id, draft] of drafts) localStorage.setItem(UNSAVED + id, JSON.stringify(draft));
  } catch {
    // With storage blocked or full, the game has told the player already.
  }
});
addEventListener("storage", ({ key, newValue }) => {
  if (newValue && key?.startsWith(UNSAVED)) rescued = rescue().catch(() => {});
});
