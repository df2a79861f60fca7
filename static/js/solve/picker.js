// The pack as a keyboard of 52 cards, a suit to a row.

import { find } from "../shared/page.js";

const toolbar = find("#keys");
const keys = [...toolbar.querySelectorAll("button")];

/** @type {Record<string, number>} */
const ARROWS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -13, ArrowDown: 13 };

/** @param {string} card */
export const keyOf = (card) => keys.find((key) => key.value === card);

export const remainingCards = () =>
  keys.filter((key) => key.ariaDisabled !== "true").map((key) => key.value);

/** A used key keeps its focus, so it is not really disabled. @param {string[]} cards */
export function markUsed(cards) {
  for (const key of keys) key.ariaDisabled = String(cards.includes(key.value));
}

/** @param {(card: string) => void} pick */
export function onPick(pick) {
  for (const [index, key] of keys.entries()) {
    key.onclick = () => pick(key.value);
    key.onfocus = () => {
      for (const other of keys) other.tabIndex = other === key ? 0 : -1;
    };
    key.onkeydown = (event) => {
      if (!(event.key in ARROWS)) return;
      event.preventDefault();
      keys.at((index + ARROWS[event.key]) % keys.length)?.focus();
    };
  }
}
