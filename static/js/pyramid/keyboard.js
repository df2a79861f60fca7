// The keyboard, and keeping focus on the table as cards come and go.

import { announce, find, findAll } from "../shared/page.js";
import { gettext } from "../shared/text.js";
import { partners, pick, picked } from "./picking.js";
import { board, drawButton, elementOf, game, isOpen, table } from "./table.js";

/** @type {Record<string, number>} */
const ARROWS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };
/** @type {Record<string, string>} */
const LETTERS = { d: "#draw", u: "[data-do=undo]", r: "[data-do=redo]", h: "[data-do=hint]" };

/** The card that Tab stops at, and that the arrows start from. */
let current = find(".row:nth-child(7) .card");
/** @type {Element | null} */
let focused = null;

/**
 * Left to right across the pyramid, then the stock and the turned pile.
 * @param {HTMLElement} card
 */
function across(card) {
  const row = card.closest(".row");
  if (!row) return card.dataset.at === "stock" ? 10 : 11;
  return [...row.children].indexOf(card) - row.children.length / 2;
}

/** @param {HTMLElement[]} cards */
const inOrder = (cards) => cards.sort((one, other) => across(one) - across(other));
const freeCards = () => inOrder(findAll("[data-free]", board));

/** @param {HTMLElement} card */
function makeCurrent(card) {
  current.tabIndex = -1;
  current = card;
  current.tabIndex = 0;
}

/** @param {number} direction */
function step(direction) {
  const cards = picked ? inOrder(partners()) : freeCards();
  const index = cards.indexOf(/** @type {HTMLElement} */ (document.activeElement));
  if (index >= 0) cards.at((index + direction) % cards.length)?.focus();
  else (cards.includes(current) ? current : cards[0])?.focus();
}

/** Puts focus back on the table if whatever had it has gone. */
export function keepFocus() {
  const active = document.activeElement === document.body ? focused : document.activeElement;
  if (!active || !game.contains(active) || !active.closest("[inert], [hidden]")) return;
  const ending = game.querySelector(".ending:not([hidden]) h2");
  const next = ending instanceof HTMLElement ? ending : current.inert ? drawButton : current;
  next.focus({ preventScroll: true });
}

/** @param {KeyboardEvent} event */
function shortcut({ key, ctrlKey, metaKey, altKey, shiftKey }) {
  const letter = key.toLowerCase();
  if (altKey) return null;
  if (!ctrlKey && !metaKey) return LETTERS[letter];
  if (letter === "z") return shiftKey ? LETTERS.r : LETTERS.u;
  return letter === "y" ? LETTERS.r : null;
}

document.addEventListener("keydown", (event) => {
  const elsewhere = /** @type {Element} */ (event.target).closest("header, dialog, #notices");
  if (elsewhere || "stepping" in game.dataset) return;
  const button = shortcut(event);
  if (button) {
    find(button).click();
  } else if (event.key in ARROWS && !event.altKey && !event.metaKey && isOpen()) {
    step(ARROWS[event.key]);
  } else if (event.key === "Escape" && picked) {
    elementOf(picked).focus();
    pick(null);
    announce(gettext("Put down."));
  } else return;
  event.preventDefault();
});

board.addEventListener("click", (click) => {
  // Enter has picked a card: a second Enter should remove it with its first partner.
  if (click.detail === 0 && picked) inOrder(partners())[0]?.focus();
});

document.addEventListener("focusin", ({ target }) => {
  focused = /** @type {HTMLElement} */ (target);
  if (focused.matches("[data-free]")) makeCurrent(/** @type {HTMLElement} */ (focused));
});

table.addEventListener("drawn", () => {
  const distance = (/** @type {HTMLElement} */ card) => Math.abs(across(card) - across(current));
  const [nearest] = freeCards().sort((one, other) => distance(one) - distance(other));
  makeCurrent(current.matches("[data-free]") ? current : (nearest ?? current));
  // After every other listener, one of which may be opening an ending.
  queueMicrotask(keepFocus);
});
