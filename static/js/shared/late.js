// Scripts that arrive after the page shows.

import { notify } from "./page.js";
import { gettext } from "./text.js";

/**
 * A browser may never try a failed import again, so only a reload is sure to mend one.
 * @template T
 * @param {() => Promise<T>} load
 * @returns {Promise<T | void>} Nothing if it did not arrive, which the player is told.
 */
export const late = (load) =>
  load().catch((error) => {
    if (!(error instanceof TypeError)) throw error;
    const words = gettext("Part of this page did not arrive. Nothing is lost.");
    notify("late", words, { label: gettext("Reload"), act: () => location.reload() });
  });

/** Fetches late modules while there is a network. @param {(() => Promise<unknown>)[]} loads */
export function fetchAhead(...loads) {
  if (navigator.onLine) for (const load of loads) load().catch(() => {});
  else addEventListener("online", () => fetchAhead(...loads), { once: true });
}
