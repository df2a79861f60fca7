// Putting a new board on the table. Cards glide to their new places; the pick and the focus stay.

import { announce, find, findAll } from "../shared/page.js";
import { fill, gettext } from "../shared/text.js";
import { board, heldCards, legalMoves, table } from "./board.js";
import { codeOf, foldGroups, paint } from "./cards.js";
import { arrange } from "./hand.js";
import { mark, pick, picked } from "./marks.js";
import { boxOf, fly, slide } from "./motion.js";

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
  const oldHand = heldCards();
  const wasPicked = picked();
  const focused = /** @type {HTMLElement} */ (document.activeElement);
  const hadFocus = board().contains(focused) || focused === document.body;
  const turnBegins = next.dataset.phase !== board().dataset.phase;

  arrange(next);
  board().replaceWith(next);
  for (const card of heldCards()) {
    card.toggleAttribute("data-fits", legalMoves(`add:${codeOf(card)}:`).length > 0);
    paint(card).ariaPressed = "false";
  }
  foldGroups(next);
  find("#round").textContent = fill(gettext("Round %(round)s"), {
    round: String(next.dataset.round),
  });

  /** The card of the new hand that stands for one of the old. */
  const successor = (/** @type {HTMLElement} */ card) =>
    [heldCards()[oldHand.indexOf(card)], ...heldCards()].find(
      (held) => held && codeOf(held) === codeOf(card),
    );
  if (oldHand.includes(focused) && next.dataset.phase === "play") successor(focused)?.focus();
  else if (hadFocus || (turnBegins && table.contains(focused) && focused.dataset.do !== "undo")) {
    if (before.length || focused !== document.body || next.dataset.phase === "over") {
      (turnBegins ? null : twinOf(focused))?.focus();
      if (document.activeElement === document.body || turnBegins) startingPoint()?.focus();
    }
  }

  mark();
  const again = wasPicked && !next.dataset.hint && next.dataset.phase === "play";
  if (again) pick(successor(wasPicked));
  else
    announce(
      findAll(".headline, .prompt, .cover p", next)
        .map((line) => line.textContent)
        .join(" "),
    );
  if (oldHand.length) glide(before);
  else deal();
}

/** @param {HTMLElement} element */
function twinOf({ dataset: { take } }) {
  return take ? findAll(`[data-take="${take}"]`)[0] : null;
}

/** Where the next thing to do begins. */
export function startingPoint() {
  const { phase } = board().dataset;
  if (phase === "take") return find(".pile");
  if (phase === "bots") return find("#next");
  return findAll(".headline, .cover button, .hand > [data-new]", table)[0] ?? heldCards()[0];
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
  for (const [index, card] of heldCards().entries()) {
    fly(card, boxOf(find(".pile .back")), { delay: index * 35 });
  }
}

new ResizeObserver(() => foldGroups(table)).observe(table);
