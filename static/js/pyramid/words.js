// Moves in words, for the caption under the table and for screen readers.

import { announce, find, findAll } from "../shared/page.js";
import { fill, gettext } from "../shared/text.js";
import { cardsOf } from "./foresee.js";
import { drawButton, elementOf, nameOf, table, view } from "./table.js";

const caption = find("#caption p");
const takeBack = find("#caption button");
const prompt = [...caption.childNodes];

/**
 * As an order: "Pair 6 of clubs with 7 of hearts".
 * @param {string} move
 */
export function moveInWords(move) {
  const [card, partner] = cardsOf(move).map(nameOf);
  if (partner) return fill(gettext("Pair %(card)s with %(partner)s"), { card, partner });
  if (card) return fill(gettext("Remove %(card)s"), { card });
  return move === "draw" ? gettext("Draw a card") : gettext("Turn the pile over");
}

/**
 * As a deed: "pairing 6 of clubs with 7 of hearts".
 * @param {string} move
 */
export function deedInWords(move) {
  const [card, partner] = cardsOf(move).map(nameOf);
  if (partner) return fill(gettext("pairing %(card)s with %(partner)s"), { card, partner });
  if (card) return fill(gettext("removing %(card)s"), { card });
  return move === "draw" ? gettext("drawing") : gettext("turning over");
}

/** @param {string} pile */
function topOf(pile) {
  const top = [...view.cards].find(([, { at, free }]) => at === pile && free);
  return top ? nameOf(top[0]) : gettext("empty");
}

const piles = () =>
  fill(gettext("Stock: %(stock)s. Turned pile: %(turned)s."), {
    stock: topOf("stock"),
    turned: topOf("turned"),
  });

/** @param {string} move Just played. */
export function tellMove(move) {
  const [card, partner] = cardsOf(move).map(nameOf);
  let told = gettext("Drew a card.");
  if (partner) told = gettext("Removed %(card)s and %(partner)s.");
  else if (card) told = gettext("Removed %(card)s.");
  else if (move === "turn") told = gettext("Turned the pile over: pass %(pass)s.");
  announce(`${fill(told, { card, partner, pass: view.pass })} ${piles()}`);
}

/** @param {string} move Just taken back. */
export function tellUndo(move) {
  announce(`${fill(gettext("Took back %(move)s."), { move: deedInWords(move) })} ${piles()}`);
}

/**
 * Says something under the table until the next move.
 * @param {string} words
 * @param {{offerTakeBack?: boolean}} [options]
 */
export function say(words, { offerTakeBack = false } = {}) {
  caption.textContent = words;
  takeBack.hidden = !offerTakeBack;
  announce(words);
}

/**
 * Points at cards until the next move. Draws and turn-overs point at their button.
 * @param {"hinted" | "blamed" | "cause"} how
 * @param {string} move
 */
export function pointAt(how, move) {
  const cards = cardsOf(move).map(elementOf);
  for (const element of cards.length ? cards : [drawButton]) element.dataset.pointed = how;
}

export function stopPointing() {
  for (const element of findAll("[data-pointed]")) delete element.dataset.pointed;
}

table.addEventListener("moving", () => {
  stopPointing();
  caption.replaceChildren(...prompt);
  takeBack.hidden = true;
});
