// Dragging and the keyboard, and keeping focus on the table as cards come and go.

import { enableDragging, landedOn } from "../shared/drag.js";
import { onKey } from "../shared/keys.js";
import { find } from "../shared/page.js";
import { cardOf, elementOf, endingOf } from "./render.js";
import { freeCards, PYRAMID_SIZE, removal, rowOf } from "./rules.js";
import { draw, isOpen, partnersOf, pick, play, redo, undo } from "./state.js";
import { act, current, watch } from "./table.js";

/** @type {Record<string, number>} */
const ARROWS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };
/** @type {Record<string, typeof draw>} */
const LETTERS = { d: draw, u: undo, r: redo };

const board = find("#board");
/** The card that Tab stops at, and that the arrows start from. */
let stop = current().deal[PYRAMID_SIZE - 7];
/** @type {Element | null} */
let focused = null;

/** @param {string} card Left to right across the pyramid, then the stock and the turned pile. */
function across(card) {
  const { deal, game } = current();
  const place = deal.indexOf(card);
  if (place >= PYRAMID_SIZE) return game.position.turned.includes(card) ? 11 : 10;
  return place - (rowOf(place) * (rowOf(place) + 2)) / 2;
}

/** The picked card's partners, or else the free cards. */
function choices() {
  const state = current();
  const cards = state.picked ? partnersOf(state, state.picked) : freeCards(state.game.position);
  return cards.sort((one, other) => across(one) - across(other));
}

/** @param {string | undefined} card */
const focus = (card) => card && elementOf(card).focus({ preventScroll: true });

/** @param {string} card */
function stopAt(card) {
  elementOf(stop).tabIndex = -1;
  elementOf(card).tabIndex = 0;
  stop = card;
}

enableDragging(board, {
  grab: (pressed) => (isOpen(current()) ? pressed.closest(".card[data-free]") : null),
  lift: (element) => act(pick, cardOf(element)),
  drop(element, box, travel) {
    const card = cardOf(element);
    const partner = box && landedOn(box, partnersOf(current(), card).map(elementOf));
    if (partner) act(play, removal(card, cardOf(partner)));
    // A King has nowhere to land, so it goes once it is well clear of its place.
    else if (box && travel > box.height) act(play, card);
    act(pick, null);
  },
});

onKey((key, { ctrlKey, metaKey, shiftKey }) => {
  const state = current();
  if (state.stepping) return false;
  if (ctrlKey || metaKey) {
    if (key !== "z" && key !== "y") return false;
    act(key === "y" || shiftKey ? redo : undo);
  } else if (key in LETTERS) act(LETTERS[key]);
  else if (key === "h") find("[data-do=hint]").click();
  else if (key in ARROWS && isOpen(state)) {
    const cards = choices();
    const index = cards.indexOf(document.activeElement ? cardOf(document.activeElement) : "");
    if (index >= 0) focus(cards.at((index + ARROWS[key]) % cards.length));
    else focus(cards.includes(stop) ? stop : cards[0]);
  } else if (key === "Escape" && state.picked) {
    focus(state.picked);
    act(pick, null);
  } else return false;
  return true;
});

// Enter has picked a card: a second Enter should remove it with its first partner.
document.addEventListener("click", ({ detail, target }) => {
  const isPick = cardOf(/** @type {Element} */ (target)) === current().picked;
  if (detail === 0 && isPick) focus(choices()[0]);
});

document.addEventListener("focusin", ({ target }) => {
  focused = /** @type {Element} */ (target);
  if (focused.matches("[data-free]")) stopAt(cardOf(focused));
});

watch(() => {
  const state = current();
  const free = freeCards(state.game.position);
  const distance = (/** @type {string} */ card) => Math.abs(across(card) - across(stop));
  if (!free.includes(stop)) free.sort((one, other) => distance(one) - distance(other));
  stopAt(free.includes(stop) ? stop : (free[0] ?? stop));

  const active = document.activeElement === document.body ? focused : document.activeElement;
  if (!active?.closest("#game [inert], #game [hidden]")) return;
  const ending = endingOf(state);
  if (ending) find(`#${ending} h2`).focus({ preventScroll: true });
  else if (free.length) focus(stop);
  else find("#draw").focus();
});
