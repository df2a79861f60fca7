// The player's settings. boot.js has put each one on the root element before the first paint.

/**
 * @typedef {object} Settings
 * @property {"auto" | "light" | "dark"} theme
 * @property {"two" | "four"} suits How many colours.
 * @property {"right" | "left"} hand
 * @property {"slow" | "normal" | "fast" | "off"} motion
 * @property {"move" | "nudge"} hints
 * @property {"off" | "on"} light Pyramid's "can still be won" light.
 */

export const settings = /** @type {Readonly<Settings>} */ (
  /** @type {unknown} */ (document.documentElement.dataset)
);

/** What to multiply an animation's duration by: 0 where the player wants no motion. */
export const pace = () =>
  Number(getComputedStyle(document.documentElement).getPropertyValue("--pace"));
