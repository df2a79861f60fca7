// Cards move rather than blink. A copy flies above the page, where no box can clip it.

import { pace } from "../shared/settings.js";

const FLIGHT_MS = 260;
const EASING = "cubic-bezier(.3, .6, .3, 1)";

/** @type {Set<Promise<unknown>>} */
const flights = new Set();

/** @param {Element} element */
export const boxOf = (element) => element.getBoundingClientRect();

/**
 * Shows a card travelling. If the card is on the page, it appears as its copy lands.
 * @param {HTMLElement} card
 * @param {DOMRect} from
 * @param {{to?: DOMRect, delay?: number}} [flight]
 */
export function fly(card, from, { to = boxOf(card), delay = 0 } = {}) {
  const width = Math.max(from.width, to.width);
  if (!pace() || !width) return;
  const copy = document.createElement("i");
  copy.className = `card flying${card.matches(".back") ? " back" : ""}`;
  copy.innerHTML = card.innerHTML;
  copy.style.setProperty("--card-width", `${width}px`);
  (card.closest("dialog") ?? document.body).append(copy);

  const at = (/** @type {DOMRect} */ box) => ({
    translate: `${box.x}px ${box.y}px`,
    scale: box.width / width,
    opacity: 1,
  });
  const timing = { duration: FLIGHT_MS * pace(), delay: delay * pace(), easing: EASING };
  card.animate({ opacity: [0, 0] }, { ...timing, fill: "backwards" });
  const flight = copy.animate([at(from), at(to)], timing).finished.finally(() => {
    copy.remove();
    flights.delete(flight);
  });
  flights.add(flight);
}

/**
 * Flies cards one after another. All are measured first, since each copy makes the layout stale.
 * @param {HTMLElement[]} cards
 * @param {DOMRect[]} starts
 * @param {number} gap Milliseconds between two cards.
 */
export function flyAll(cards, starts, gap) {
  const ends = cards.map(boxOf);
  for (const [index, card] of cards.entries()) {
    fly(card, starts[index], { to: ends[index], delay: index * gap });
  }
}

/**
 * Glides a card from where it was to where it is.
 * @param {HTMLElement} card
 * @param {DOMRect} from
 */
export function slide(card, from) {
  const to = boxOf(card);
  const [x, y] = [from.x - to.x, from.y - to.y];
  if (!pace() || Math.hypot(x, y) < 1) return;
  const timing = { duration: FLIGHT_MS * pace(), easing: EASING };
  card.animate({ transform: [`translate(${x}px, ${y}px)`, "none"] }, timing);
}

/**
 * Makes a change to a row of cards, and glides those that stay.
 * @param {HTMLElement[]} cards
 * @param {() => void} change
 */
export function shifting(cards, change) {
  const boxes = cards.map(boxOf);
  change();
  for (const [index, card] of cards.entries()) if (card.isConnected) slide(card, boxes[index]);
}

export async function landed() {
  while (flights.size) await Promise.all(flights);
}
