// Which account this browser's games belong to, and whether they are being kept in step with it.

import { answer, transact } from "../shared/store.js";
import { setSyncing } from "../shared/syncing.js";

/**
 * Stored under `LINK`. Beside it, under each game's id, is the revision last seen of that game.
 * @typedef {object} Link
 * @property {string} key The account's.
 * @property {number} cursor The account's revision up to which this browser has seen everything.
 */

export const LINK = "link";

/**
 * How this browser stands towards an account.
 * @param {string} key
 */
export const standing = (key) =>
  transact("readonly", async ({ account, games, unsent }) => {
    /** @type {Link | undefined} */
    const link = await answer(account.get(LINK));
    const linked = link?.key === key;
    return {
      linked,
      anothers: Boolean(link) && !linked,
      /** How many games here the account has not got. */
      unsent: await answer((linked ? unsent : games).count()),
    };
  });

/** @param {string} key */
export async function startSyncing(key) {
  await transact("readwrite", async ({ account, games, unsent }) => {
    if ((await answer(account.get(LINK)))?.key === key) return;
    account.delete(IDBKeyRange.upperBound([], true)); // All but the reports that are owed.
    account.put({ key, cursor: 0 }, LINK);
    for (const id of await answer(games.getAllKeys())) unsent.put(true, id);
  });
  setSyncing(true);
}
