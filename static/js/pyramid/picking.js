// Picking a card and its partner, by tap or by drag.

import { enableDragging, landedOn } from "../shared/drag.js";
import { announce, findAll } from "../shared/page.js";
import { fill, gettext, ngettext } from "../shared/text.js";
import { play } from "./attempt.js";
import { cardsOf } from "./foresee.js";
import { board, cardOf, isOpen, nameOf, table, view } from "./table.js";
import { say } from "./words.js";

/** @type {string | null} */
export let picked = null;

/**
 * The legal move that removes exactly these cards.
 * @param {string[]} cards
 */
const removalOf = (...cards) =>
  view.legal.find((move) => cardsOf(move).sort().join() === cards.sort().join());

/** The picked card's partners. */
export const partners = () => findAll("[data-partner]", board);

/** @param {string | null} card */
export function pick(card) {
  picked = card;
  for (const element of findAll(".card", board)) {
    const other = cardOf(element);
    element.ariaPressed = other === card ? "true" : null;
    element.toggleAttribute("data-partner", Boolean(card && removalOf(card, other)));
  }
}

/** @param {string} card */
function tap(card) {
  if (!view.cards.get(card)?.free) {
    say(fill(gettext("%(card)s is covered. Clear the cards on it first."), { card: nameOf(card) }));
    return;
  }
  const move = removalOf(card) ?? (picked && removalOf(picked, card));
  if (move) {
    play(move);
  } else if (card === picked) {
    pick(null);
    announce(gettext("Put down."));
  } else {
    pick(card);
    const count = partners().length;
    const told = ngettext(
      "Picked %(card)s. %(count)s free partner.",
      "Picked %(card)s. %(count)s free partners.",
      count,
    );
    announce(fill(told, { card: nameOf(card), count }));
  }
}

enableDragging(board, {
  grab: (pressed) => (isOpen() ? pressed.closest(".card[data-free]") : null),
  lift: (element) => pick(cardOf(element)),
  drop(element, box) {
    const card = cardOf(element);
    const partner = box && landedOn(box, partners());
    const move = partner ? removalOf(card, cardOf(partner)) : box && removalOf(card);
    if (move && isOpen()) play(move);
    else pick(null);
  },
});

board.addEventListener("click", (click) => {
  const element = /** @type {Element} */ (click.target).closest(".card");
  if (element && isOpen()) tap(cardOf(element));
});

table.addEventListener("moving", () => pick(null));
