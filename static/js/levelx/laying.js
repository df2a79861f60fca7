// Laying down: the best grouping is proposed, and any two cards can be swapped.

import { enableDragging, landedOn } from "../shared/drag.js";
import { find, findAll } from "../shared/page.js";
import { heldCards, legalMoves, usualPrompt } from "./board.js";
import { codeOf, makeCard } from "./cards.js";
import { play, submit } from "./match.js";
import { shifting } from "./motion.js";

const dialog = /** @type {HTMLDialogElement} */ (find("#laying"));
const refusal = find(".refused", dialog);
const cards = () => findAll(".card", dialog);

export function openLaying() {
  if (dialog.open || !legalMoves("lay").length) return;
  const rest = heldCards().map(codeOf);
  /** @param {string} code */
  const button = (code) => {
    const card = makeCard(code, "button", "face");
    card.ariaPressed = "false";
    return card;
  };
  const needs = findAll(".mine .need").map(
    (need) => /** @type {HTMLElement} */ (need.cloneNode(true)),
  );
  for (const [index, group] of legalMoves("lay")[0].slice("lay:".length).split("/").entries()) {
    const codes = group.split(",");
    for (const code of codes) rest.splice(rest.indexOf(code), 1);
    find("div", needs[index]).replaceChildren(...codes.map(button));
  }
  find(".chosen", dialog).replaceChildren(...needs);
  find(".rest", dialog).replaceChildren(...rest.map(button));
  refusal.textContent = "";
  dialog.showModal();
}

/**
 * @param {HTMLElement} one
 * @param {HTMLElement} other
 */
function swap(one, other) {
  shifting([one, other], () => {
    const place = document.createComment("");
    one.replaceWith(place);
    other.replaceWith(one);
    place.replaceWith(other);
  });
  for (const card of cards()) card.ariaPressed = "false";
  one.focus();
  refusal.textContent = "";
}

dialog.addEventListener("click", ({ target }) => {
  const card = cards().find((shown) => shown === target);
  const first = cards().find((shown) => shown.ariaPressed === "true");
  if (card && first && card !== first) swap(first, card);
  else if (card) card.ariaPressed = String(!first);
});

dialog.onclose = () => dialog.open || find(".rest", dialog).replaceChildren();

enableDragging(dialog, {
  grab: (pressed) => pressed.closest(".card"),
  drop(card, box) {
    const other = box && landedOn(box, cards());
    if (other && other !== card) swap(card, other);
  },
});

find(".primary", dialog).onclick = async () => {
  const groups = findAll(".chosen .need").map((need) => findAll(".card", need).map(codeOf));
  const move = `lay:${groups.join("/")}`;
  if (legalMoves(move).length) {
    dialog.close();
    play(move);
    heldCards()[0].focus();
    return;
  }
  const next = await submit(move);
  if ("refused" in next.dataset) refusal.textContent = usualPrompt(next);
  else dialog.close();
};
