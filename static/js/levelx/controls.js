// Taps, drags and keys.

import { enableDragging, landedOn } from "../shared/drag.js";
import { find, findAll } from "../shared/page.js";
import { board, heldCards, phase, table } from "./board.js";
import { moveInHand } from "./hand.js";
import { hinted, pick, picked, placesFor, placeTabStops } from "./marks.js";
import { boxOf, slide } from "./motion.js";
import { ACTIONS, tapCard, tapPlace } from "./moves.js";
import { save } from "./saves.js";
import { startingPoint } from "./showing.js";

/** @type {Record<string, number>} */
const ARROWS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };
/** @type {Record<string, string>} */
const SHORTCUTS = { d: "discard", h: "hint", l: "lay", s: "sort", u: "undo" };

document.addEventListener("click", async (click) => {
  const button = /** @type {Element} */ (click.target).closest("button");
  if (!button) return;
  const card = picked();
  const place = card ? heldCards().indexOf(card) : 0;
  if (button.dataset.do) ACTIONS[button.dataset.do]?.();
  else if (button.matches(".hand > *")) {
    tapCard(button);
    // By keyboard, the focus goes on to where the card can be played.
    if (click.detail === 0 && button === picked()) {
      (hinted()[0] === button ? hinted()[1] : placesFor(button)[0]).focus();
    }
  } else if (button.matches(".pile, .group")) {
    await tapPlace(button);
    if (phase() !== "play" || picked()) return;
    (card ? (heldCards()[place] ?? heldCards().at(-1)) : startingPoint())?.focus();
  }
});

enableDragging(table, {
  grab: (pressed) => pressed.closest(phase() === "take" ? ".hand > *, .pile > .card" : ".hand > *"),
  lift(card) {
    if (card.matches(".hand > *") && phase() === "play") pick(card);
  },
  drop(card, box) {
    const pile = card.closest(".pile");
    const hand = boxOf(find(".hand"));
    const place = box && landedOn(box, findAll(".pile, .group", table));
    if (!box) return pick();
    if (pile instanceof HTMLElement) {
      if (box.top > boxOf(pile).top + box.height / 3) tapPlace(pile, undefined, box);
    } else if (box.bottom - box.height / 3 > hand.top) {
      pick();
      const others = heldCards().filter((held) => held !== card);
      moveInHand(card, others.filter((held) => boxOf(held).x < box.x).length);
      save();
    } else if (phase() === "take") tapCard(card);
    else if (place && phase() === "play") tapPlace(place, card, box);
    else pick();
    if (card.isConnected) slide(card, box);
  },
});

document.addEventListener("keydown", (press) => {
  const focused = /** @type {HTMLElement} */ (press.target);
  const atTable = table.contains(focused) || focused === document.body || focused.id === "main";
  if (!atTable || focused.closest("#log") || press.ctrlKey || press.metaKey || press.altKey) return;
  if (!heldCards().length) return;
  const step = ARROWS[press.key];
  const shortcut = SHORTCUTS[press.key.toLowerCase()];
  const card = picked();

  if (press.key === "Escape" && card) {
    pick();
    card.focus();
  } else if (step && press.shiftKey && heldCards().includes(focused)) {
    moveInHand(focused, heldCards().indexOf(focused) + step);
    save();
  } else if (step) moveFocus(focused, step, /Up|Down/.test(press.key));
  else if (shortcut && table.contains(focused)) ACTIONS[shortcut]();
  else return;
  press.preventDefault();
});

/**
 * @param {HTMLElement} focused
 * @param {number} step
 * @param {boolean} betweenRows
 */
function moveFocus(focused, step, betweenRows) {
  const card = picked();
  const rows = card ? [placesFor(card)] : [findAll(".pile", board()), heldCards()];
  const row = rows.find((items) => items.includes(focused));
  if (!row) (card ? rows[0][0] : startingPoint())?.focus();
  else if (betweenRows && !card) rows.find((other) => other !== row)?.[0].focus();
  else row.at((row.indexOf(focused) + step) % row.length)?.focus();
}

table.addEventListener("focusin", placeTabStops);
