// A tile is a link to one thing to play, on the home page or in an archive.

import { find } from "./page.js";
import { gettext } from "./text.js";

/** @type {Record<string, string>} */
const STATES = { won: gettext("Won"), lost: gettext("Played"), begun: gettext("Continue") };

/**
 * @param {HTMLElement} tile
 * @param {string} [state]
 */
export function markTile(tile, state = "") {
  tile.dataset.state = state;
  find("small", tile).textContent = STATES[state] ?? gettext("Play");
}

/**
 * Points a daily's tile straight at a day's page, which saves a round trip.
 * @param {HTMLElement} tile
 * @param {string} day
 */
export function dateTile(tile, day) {
  tile.dataset.undated ??= String(tile.getAttribute("href"));
  tile.setAttribute("href", `${tile.dataset.undated}${day}/`);
}
