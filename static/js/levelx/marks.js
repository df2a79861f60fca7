// The picked card, the places lit for it, a hint's marks, and what the buttons offer.

import { find, findAll } from "../shared/page.js";
import { fill, gettext } from "../shared/text.js";
import { board, heldCards, legalMoves, myPile, phase, say, table, usualPrompt } from "./board.js";
import { codeOf, nameOf } from "./cards.js";
import { sorting } from "./hand.js";

export const picked = () => heldCards().find((card) => card.ariaPressed === "true");

/**
 * Where the card may go, groups first.
 * @param {HTMLElement} card
 */
export function placesFor(card) {
  const groups = legalMoves(`add:${codeOf(card)}:`).map((move) => move.split(":")[2]);
  return [...[...new Set(groups)].map((group) => find(`[data-group="${group}"]`)), myPile()];
}

/** @param {HTMLElement} [card] None puts the picked one down. */
export function pick(card) {
  const wasPicked = picked();
  for (const held of heldCards()) held.ariaPressed = String(held === card);
  mark();
  if (card) {
    const words =
      placesFor(card).length > 1
        ? gettext("Tap a lit group to add the %(card)s, or your pile to discard it.")
        : gettext("Tap your pile to discard the %(card)s and end your turn.");
    say(fill(words, { card: nameOf(card) }));
  } else if (wasPicked) find(".prompt").textContent = usualPrompt();
}

/** Brings every mark up to date with the board. */
export function mark() {
  const card = picked();
  const sources = legalMoves("take").map((move) => find(`[data-take="${move}"]`));
  const lit = phase() === "take" ? sources : card ? placesFor(card) : [];
  for (const place of findAll(".pile, .group", table)) {
    place.toggleAttribute("data-lit", lit.includes(place));
  }
  placeTabStops();
  for (const element of findAll("[data-hinted]", table)) delete element.dataset.hinted;
  for (const element of hinted()) element.dataset.hinted = "";
  offer();
}

/** Tab stops once in the piles and once in the hand, and wherever the picked card may go. */
export function placeTabStops() {
  const [piles, hand] = [findAll(".pile", table), heldCards()];
  const stops = [piles, hand].map((row) => row.find((item) => item.matches(":focus")) ?? row[0]);
  if (picked()) stops.push(...findAll("[data-lit]", table));
  for (const item of [...piles, ...hand, ...findAll(".group", table)]) {
    item.tabIndex = stops.includes(item) ? 0 : -1;
  }
}

export function hinted() {
  const move = board().dataset.hint ?? "";
  const [verb, code, group] = move.split(":");
  if (!move) return [];
  if (verb === "take") return [find(`[data-take="${move}"]`)];
  if (verb === "lay") return [find("#next")];
  const card = heldCards().findLast((held) => codeOf(held) === code);
  return card ? [card, group ? find(`[data-group="${group}"]`) : myPile()] : [];
}

function offer() {
  const now = phase();
  table.dataset.showing = now;
  /** @type {(action: string, on: boolean) => HTMLElement} */
  const enable = (action, on) => {
    const button = find(`.actions [data-do="${action}"]`);
    button.ariaDisabled = String(!on);
    return button;
  };
  enable("undo", "undo" in board().dataset);
  enable("hint", now === "take" || now === "play");
  const sort = enable("sort", heldCards().length > 0);
  const bySuit = sorting() !== "suit";
  sort.textContent = gettext("Sort");
  sort.ariaLabel = sort.title = bySuit ? gettext("Sort by suit") : gettext("Sort by rank");

  const mayLay = legalMoves("lay").length > 0;
  const isDown = board().querySelector(".mine .group");
  const [action, words, on] =
    now === "bots"
      ? ["skip", gettext("Skip"), true]
      : picked() || isDown || (now === "play" && !mayLay)
        ? ["discard", gettext("Discard"), Boolean(picked())]
        : ["lay", gettext("Lay down"), mayLay];
  find("#next").dataset.do = action;
  enable(action, on).textContent = words;
}
