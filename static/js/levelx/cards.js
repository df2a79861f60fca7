// A board only names its cards, which keeps replies small. Their pictures come with the page.

import { find, findAll } from "../shared/page.js";
import { fill, gettext, ngettext } from "../shared/text.js";

const pictures = /** @type {HTMLTemplateElement} */ (find("#pictures")).content;

/** @param {HTMLElement} card */
export const codeOf = (card) => card.dataset.card ?? card.dataset.face ?? "";

/** @param {HTMLElement} card */
const pictureOf = (card) => find(`[data-code="${codeOf(card)}"]`, pictures);

/** @param {HTMLElement} card */
export const nameOf = (card) => pictureOf(card).title;

/** @param {HTMLElement} card */
export function paint(card) {
  const { as: rank, counts, fits } = card.dataset;
  card.classList.add("card");
  card.replaceChildren(find(".face", pictureOf(card)).cloneNode(true));
  if (rank) find("b", card).textContent = rank;
  if (card.localName !== "button") card.role = "img";
  const notes = [
    rank && fill(gettext("as %(rank)s"), { rank }),
    counts !== undefined && gettext("counts towards your level"),
    fits !== undefined && gettext("can be added"),
  ];
  card.ariaLabel = [nameOf(card), ...notes].filter(Boolean).join(", ");
  return card;
}

/**
 * Draws cards in play (`data-card`), mere pictures of cards (`data-face`) and rivals' hands.
 * @param {ParentNode} within
 */
export function paintCards(within) {
  for (const card of findAll("[data-card], [data-face]", within)) paint(card);
  for (const held of findAll("[data-held]", within)) paintHeld(held, Number(held.dataset.held));
}

/**
 * @param {HTMLElement} held A rival's hand.
 * @param {number} count
 */
export function paintHeld(held, count) {
  held.dataset.held = String(count);
  held.role = "img";
  held.ariaLabel = fill(ngettext("%(count)s card", "%(count)s cards", count), { count });
  held.replaceChildren(...Array.from({ length: count }, makeBack));
}

/**
 * @param {string} code
 * @param {"i" | "button"} [tag]
 * @param {"card" | "face"} [kind]
 */
export function makeCard(code, tag = "i", kind = "card") {
  const card = document.createElement(tag);
  card.dataset[kind] = code;
  return paint(card);
}

export function makeBack() {
  const card = document.createElement("i");
  card.className = "card back";
  return card;
}

/**
 * Where a seat's groups are too wide, tucks away inner cards of the longest ones.
 * @param {ParentNode} within
 */
export function foldGroups(within) {
  for (const card of findAll(".group > .card.unseen", within)) card.classList.remove("unseen");
  for (const row of findAll(".groups:has(.group)", within)) {
    const groups = findAll(".group", row).map((group) => findAll(".card", group));
    while (row.scrollWidth > row.clientWidth) {
      const longest = groups.reduce((one, other) => (other.length > one.length ? other : one));
      if (longest.length <= 2) break;
      longest.splice(1, 1)[0].classList.add("unseen");
    }
    for (const group of findAll(".group", row)) {
      const tucked = findAll(".card.unseen", group).length;
      group.dataset.more = tucked ? `+${tucked}` : "";
    }
  }
}
