// Putting a new board on the table. Cards glide to their new places; the pick and the focus stay.

import { announce, find, findAll } from "../shared/page.js";
import { fill, gettext } from "../shared/text.js";
import { board, heldCards, legalMoves, phase, table } from "./board.js";
import { codeOf, foldGroups, paint } from "./cards.js";
import { arrange } from "./hand.js";
import { hinted, mark, pick, picked } from "./marks.js";
import { boxOf, fly, flyAll, slide } from "./motion.js";

/** @param {HTMLElement} card */
function placeOf(card) {
  const { take, group } = card.parentElement?.dataset ?? {};
  return take ?? group ?? "hand";
}

/** @param {HTMLElement} next */
export function show(next) {
  const before = findAll("[data-card]", board()).map((card) => ({
    code: codeOf(card),
    place: placeOf(card),
    box: boxOf(card),
  }));
  const [oldHand, wasPicked, oldPhase] = [heldCards(), picked(), phase()];
  const focused = /** @type {HTMLElement} */ (document.activeElement);
  /** @param {HTMLElement} card Of the old hand. */
  const successor = (card) =>
    [heldCards()[oldHand.indexOf(card)], ...heldCards()].find(
      (held) => held && codeOf(held) === codeOf(card),
    );

  arrange(next);
  board().replaceWith(next);
  for (const card of heldCards()) {
    card.toggleAttribute("data-fits", legalMoves(`add:${codeOf(card)}:`).length > 0);
    paint(card).ariaPressed = "false";
  }
  const round = String(next.dataset.round);
  find("#round").textContent = fill(gettext("Round %(round)s"), { round });
  mark();
  foldGroups(next);

  if (wasPicked && phase() === "play" && !next.dataset.hint) pick(successor(wasPicked));
  else {
    const lines = findAll(".headline, .prompt, .cover p", next);
    announce(lines.map((line) => line.textContent).join(" "));
  }

  const movedOn = phase() !== oldPhase;
  const isLost = !focused.isConnected || (oldPhase && focused === document.body);
  if (isLost || (movedOn && focused.id === "next")) {
    const twin = oldHand.includes(focused) ? successor(focused) : twinOf(focused);
    ((movedOn && !picked() ? null : twin) ?? startingPoint())?.focus();
  }
  if (oldHand.length) glide(before);
  else deal();
}

/** @param {HTMLElement} place */
const twinOf = ({ dataset: { take, group } }) =>
  findAll(`[data-take="${take}"], [data-group="${group}"]`, table)[0];

/** Where the next thing to do begins. */
export function startingPoint() {
  if (phase() === "bots") return find("#next");
  const first = phase() === "take" ? ".pile" : ".headline, .cover button, .hand > [data-new]";
  return hinted()[0] ?? findAll(first, table)[0] ?? heldCards()[0];
}

/** @param {{code: string, place: string, box: DOMRect}[]} before */
function glide(before) {
  /** @type {(card: HTMLElement, inPlace: boolean) => DOMRect | undefined} */
  const claim = (card, inPlace) => {
    const index = before.findIndex(
      ({ code, place }) => code === codeOf(card) && (!inPlace || place === placeOf(card)),
    );
    return index < 0 ? undefined : before.splice(index, 1)[0].box;
  };
  const moved = findAll("[data-card]", board()).filter((card) => {
    const box = claim(card, true);
    if (box && placeOf(card) === "hand") slide(card, box);
    return !box;
  });
  for (const card of moved) {
    const box = claim(card, false);
    if (box) fly(card, box);
  }
}

function deal() {
  const cards = heldCards();
  const starts = cards.map(() => boxOf(find(".pile .back")));
  flyAll(cards, starts, 35);
}

new ResizeObserver(() => foldGroups(table)).observe(table);
