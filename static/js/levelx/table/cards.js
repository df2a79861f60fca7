// A board only names its cards, which keeps replies small. Their pictures come with the page.

import { find, findAll } from "../../shared/page.js";
import { fill, gettext } from "../../shared/text.js";

const pictures = new Map(
  findAll("i", /** @type {HTMLTemplateElement} */ (find("#pictures")).content).map((picture) => [
    picture.dataset.code,
    picture,
  ]),
);

/** @param {string} code */
const nameOf = (code) => pictures.get(code)?.title ?? "";

/** @param {string} code As a sentence's object, with its article. */
export const phraseOf = (code) => pictures.get(code)?.dataset.phrase ?? "";

/** @param {string} code Its rank as its corner shows it. */
export const signOf = (code) => pictures.get(code)?.querySelector("b")?.textContent ?? "";

/**
 * @param {HTMLElement} card It has `data-card` if it is in play, and else `data-face`.
 * @param {(string | false)[]} notes For a screen reader.
 */
export function paint(card, notes = []) {
  const { card: played, face, as: sign } = card.dataset;
  const code = played ?? face ?? "";
  card.classList.add("card");
  card.translate = false;
  if (!card.firstChild) card.append(find(".face", pictures.get(code)).cloneNode(true));
  if (card.localName !== "button") card.setAttribute("role", "img");
  const standing = sign && fill(gettext("as %(rank)s"), { rank: sign });
  card.setAttribute("aria-label", [nameOf(code), standing, ...notes].filter(Boolean).join(", "));
  return card;
}

/** @param {ParentNode} within */
export function paintCards(within) {
  for (const card of findAll(":is([data-card], [data-face]):empty", within)) paint(card);
}

/**
 * @param {string} named A code, `X:10` for a joker that stands for a ten, or "" for a back.
 * @param {"card" | "face"} [kind]
 * @param {HTMLElement} [card] One to use again.
 */
export function makeCard(named, kind = "face", card = document.createElement("i")) {
  const [code, sign] = named.split(":");
  if (!code) return Object.assign(card, { className: "card back" });
  if (card.dataset[kind] !== code) card.replaceChildren();
  card.dataset[kind] = code;
  if (sign) card.dataset.as = sign;
  else delete card.dataset.as;
  return paint(card);
}

/**
 * Makes a place hold so many of an element, and keeps those that it has.
 * @type {(place: HTMLElement, tag: string, count: number) => HTMLElement[]}
 */
export function fillWith(place, tag, count) {
  const children = findAll(`:scope > ${tag}`, place);
  for (const spare of children.splice(count)) spare.remove();
  while (children.length < count) children.push(place.appendChild(document.createElement(tag)));
  return children;
}

/** @type {(place: HTMLElement, cards: string[]) => HTMLElement[]} */
export const setCards = (place, cards) =>
  fillWith(place, "i", cards.length).map((card, at) => makeCard(cards[at], "card", card));

/**
 * Where a seat's groups are too wide, tucks away inner cards of the longest ones.
 * @param {ParentNode} within
 */
export function foldGroups(within) {
  for (const card of findAll(".group > .unseen", within)) card.classList.remove("unseen");
  // All are measured first, since each tucked card makes the layout stale.
  const rows = findAll("[data-down] .groups", within).map((row) => {
    const [first, second] = findAll(".card", row);
    const excess = (row.scrollWidth - row.clientWidth) / (second.offsetLeft - first.offsetLeft);
    return { excess, groups: findAll(".group", row).map((group) => findAll(".card", group)) };
  });
  for (const { excess, groups } of rows) {
    for (let tucked = 0; tucked < excess; tucked++) {
      const longest = groups.reduce((one, other) => (other.length > one.length ? other : one));
      if (longest.length <= 2) break;
      longest.splice(1, 1)[0].classList.add("unseen");
    }
    for (const [first] of groups) {
      const tucked = first.parentElement?.querySelectorAll(".unseen").length;
      first.dataset.more = tucked ? `+${tucked}` : "";
    }
  }
}
