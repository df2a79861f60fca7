// Keeping this browser's games in step with the account. cardsite/accounts/sync.py tells how.

import { tellChanged } from "../progress/changes.js";
import { loadKinds } from "../progress/kinds.js";
import { answer } from "../shared/database.js";
import { mergeCopy } from "../shared/games.js";
import { areSame, isNewer } from "../shared/records.js";
import { putGame, transact } from "../shared/store.js";
import { isSyncing, LINK, stopSyncing } from "./link.js";

const BATCH_GAMES = 200;
const BATCH_BYTES = 800_000;
const MAX_TRIES = 5;
const TIMEOUT_MS = 30_000;

/**
 * @typedef {import("../shared/database.js").Stores} Stores
 * @typedef {import("../progress/kinds.js").KindOf} KindOf
 * @typedef {{base: number, record: import("../shared/records.js").Saved}} Change
 * @typedef {{key: string, cursor: number, changes: Change[]}} Batch
 */

/**
 * @typedef {object} Reply
 * @property {number} cursor
 * @property {boolean} more
 * @property {Record<string, number>} stored Revisions by id.
 * @property {Record<string, string>} refused Causes by id.
 * @property {Record<string, {revision: number, record: string}>} games
 */

/** @typedef {"done" | "off" | "signed out" | "failed"} Outcome */

/** Why the account refused each game that it did. They stay here, and a later page tries again. */
export const refusals = /** @type {Map<string, string>} */ (new Map());

/** @type {Promise<unknown>} */
let running = Promise.resolve();

/**
 * Sends what changed here and fetches what changed elsewhere. Calls take turns, across tabs too.
 * @param {{onlyToSend?: boolean}} [options] `onlyToSend` asks nothing when nothing has changed.
 * @returns {Promise<Outcome>}
 */
export function sync({ onlyToSend = false } = {}) {
  const work = () => exchangeAll(onlyToSend);
  const outcome = running
    .then(() => navigator.locks?.request("cardsite.sync", work) ?? work())
    .catch(() => /** @type {const} */ ("failed"));
  running = outcome;
  return outcome;
}

/**
 * @param {boolean} onlyToSend
 * @returns {Promise<Outcome>}
 */
async function exchangeAll(onlyToSend) {
  /** @type {Map<string, number>} */
  const tries = new Map();
  const kindOf = await loadKinds();
  for (let mustAsk = !onlyToSend; isSyncing(); ) {
    const batch = await transact("readwrite", (stores) => nextBatch(stores, kindOf, tries));
    if (!batch) break;
    if (!batch.changes.length && !mustAsk) return "done";
    const response = await fetch("/account/sync/", {
      method: "POST",
      headers: { "Content-Type": "application/json", "X-Account-Key": batch.key },
      body: JSON.stringify({ v: 1, cursor: batch.cursor, changes: batch.changes }),
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    if (response.status === 403 || response.status === 404) {
      if (!isSyncing()) break;
      stopSyncing();
      return response.status === 403 ? "signed out" : "off";
    }
    if (!response.ok) return "failed";
    /** @type {Reply} */
    const reply = await response.json();
    tellChanged(await transact("readwrite", (stores) => takeReply(stores, kindOf, batch, reply)));
    mustAsk = reply.more;
  }
  return "off";
}

/**
 * @param {Stores} stores
 * @param {KindOf} kindOf
 * @param {Map<string, number>} tries A game that keeps clashing waits for the next sync.
 * @returns {Promise<Batch | null>}
 */
async function nextBatch({ account, games, unsent }, kindOf, tries) {
  const link = await answer(account.get(LINK));
  if (!link) return null;
  const spent = [...tries].filter(([, count]) => count >= MAX_TRIES).map(([id]) => id);
  const skipped = new Set([...spent, ...refusals.keys()]);
  const waiting = await answer(unsent.getAllKeys(null, BATCH_GAMES + skipped.size));
  const ids = waiting.filter((id) => !skipped.has(String(id))).slice(0, BATCH_GAMES);
  const found = await Promise.all(
    ids.map((id) => Promise.all([answer(games.get(id)), answer(account.get(id))])),
  );
  const changes = [];
  let size = 0;
  for (const [place, [record, base = 0]] of found.entries()) {
    if (!kindOf(record)) {
      unsent.delete(ids[place]);
      continue;
    }
    size += JSON.stringify(record).length;
    if (size > BATCH_BYTES && changes.length) break;
    tries.set(record.id, (tries.get(record.id) ?? 0) + 1);
    changes.push({ base, record });
  }
  return { ...link, changes };
}

/**
 * @param {Stores} stores
 * @param {KindOf} kindOf
 * @param {Batch} batch
 * @param {Reply} reply
 * @returns {Promise<string[]>} The ids of the games that it changed.
 */
async function takeReply(stores, kindOf, { key, changes }, reply) {
  const { account, games, unsent } = stores;
  // The player may have erased this browser's copy while the request was out.
  if ((await answer(account.get(LINK)))?.key !== key) return [];
  account.put({ key, cursor: reply.cursor }, LINK);
  for (const [id, cause] of Object.entries(reply.refused)) refusals.set(id, cause);

  const settling = changes.map(async ({ record }) => {
    if (!(record.id in reply.stored)) return;
    account.put(reply.stored[record.id], record.id);
    if (areSame(await answer(games.get(record.id)), record)) unsent.delete(record.id);
  });
  const taking = Object.entries(reply.games).map(async ([id, { revision, record }]) => {
    account.put(revision, id);
    return (await takeGame(stores, kindOf, JSON.parse(record))) ? [id] : [];
  });
  const [, changed] = await Promise.all([Promise.all(settling), Promise.all(taking)]);
  return changed.flat();
}

/**
 * @param {Stores} stores
 * @param {KindOf} kindOf
 * @param {any} theirs
 * @returns {Promise<boolean>} Whether the game here changed.
 */
async function takeGame(stores, kindOf, theirs) {
  const kind = kindOf(theirs);
  if (!kind) return false;
  const [ours, changedHere] = await Promise.all([
    answer(stores.games.get(theirs.id)),
    answer(stores.unsent.get(theirs.id)),
  ]);
  if (isNewer(ours)) return false;
  // If nothing changed here, theirs was played on from ours, and an undo made there must stand.
  const record = mergeCopy(kind, ours, theirs, changedHere ? null : theirs);
  const changed = !areSame(record, ours);
  if (changed) putGame(stores, record);
  if (areSame(record, theirs)) stores.unsent.delete(theirs.id);
  else stores.unsent.put(true, theirs.id);
  return changed;
}
