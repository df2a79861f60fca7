// Saves that a closing page had no time to store.

import { loadRegister, mergeCopy } from "./games.js";
import { isNewer } from "./records.js";

/** @import { Saved } from "./records.js" */

/** @param {string} key */
function readDraft(key) {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "");
  } catch {
    return null;
  }
}

/**
 * @param {string[]} keys Of the drafts in localStorage.
 * @param {(id: string, change: (stored: any) => Saved | null) => Promise<void>} update
 */
export async function rescue(keys, update) {
  const kinds = (await loadRegister()).flatMap((game) => game.kinds);
  for (const key of keys) {
    const draft = readDraft(key);
    const kind = kinds.find(({ isSound }) => isSound(draft));
    if (!kind) continue;
    await update(draft.id, (stored) => {
      const later = stored?.updated > draft.updated ? stored : draft;
      return isNewer(stored) ? null : mergeCopy(kind, stored, draft, later);
    });
    localStorage.removeItem(key);
  }
}
