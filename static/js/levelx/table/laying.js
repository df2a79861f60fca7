// Laying down: the best grouping is proposed, and any two cards can be swapped.

import { ignoreSecondTap, openDialog } from "../../shared/ask.js";
import { enableDragging, landedOn } from "../../shared/drag.js";
import { dialog, find, findAll } from "../../shared/page.js";
import { cardsOf, legalMoves, without } from "./board.js";
import { fillWith, makeCard, signOf } from "./cards.js";
import { startingPoint } from "./focus.js";
import { standsFor } from "./jokers.js";
import { act, caughtUp, state } from "./table.js";
import { request } from "./verbs.js";

const panel = dialog("#laying");
const refusal = find(".refused", panel);
const buttons = () => findAll(".card", panel);

/** The whole hand, with the level's groups first. */
const choice = { cards: [""], needs: [{ kind: "", size: 0 }], picked: -1 };

/** The groups, and then the rest. */
function rows() {
  const loose = [...choice.cards];
  return [...choice.needs.map(({ size }) => loose.splice(0, size)), loose];
}

export function openLaying() {
  const [move] = legalMoves(state.shown, "lay");
  if (panel.open || !move) return;
  const needs = findAll(".mine .need");
  const held = state.hand.map(({ code }) => code);
  choice.cards = [...cardsOf(move), ...without(held, cardsOf(move))];
  choice.needs = needs.map((need) => ({
    kind: `${need.dataset.kind}`,
    size: findAll("i", need).length,
  }));
  find(".chosen", panel).replaceChildren(...needs.map((need) => need.cloneNode(true)));
  for (const sketch of findAll(".chosen i", panel)) sketch.remove();
  choose(-1);
  openDialog(panel);
}

/** @param {number} place Picks a card, or swaps it with the picked one. -1 for none. */
function choose(place) {
  const { cards, picked } = choice;
  if (place >= 0 && picked >= 0) [cards[place], cards[picked]] = [cards[picked], cards[place]];
  choice.picked = picked < 0 ? place : -1;
  refusal.textContent = "";
  for (const [row, codes] of rows().entries()) {
    const holder = findAll(".need > div", panel)[row];
    for (const [at, card] of fillWith(holder, "button", codes.length).entries()) {
      makeCard(
        `${codes[at]}:${standsFor(choice.needs[row]?.kind, codes, at, signOf)}`,
        "face",
        card,
      );
    }
  }
  for (const [at, card] of buttons().entries()) {
    card.setAttribute("aria-pressed", String(at === choice.picked));
  }
}

panel.addEventListener("click", ({ target }) => {
  const place = buttons().indexOf(/** @type {HTMLElement} */ (target));
  if (place >= 0) choose(place);
});

enableDragging(panel, {
  grab: (pressed) => pressed.closest(".card"),
  drop(card, box) {
    const other = box && landedOn(box, buttons());
    if (!other) return;
    choice.picked = buttons().indexOf(card);
    choose(buttons().indexOf(other));
  },
});

// The next person at the screen must not find this hand.
panel.onclose = () => {
  if (!panel.open) for (const card of buttons()) card.remove();
};

find(".primary", panel).onclick = async () => {
  if (!panel.open || state.asked.length) return;
  const move = `lay:${rows().slice(0, -1).join("/")}`;
  const isListed = state.shown.legal.includes(move);
  act(request, move);
  if (!isListed) await caughtUp();
  if (state.shown.refused) refusal.textContent = state.shown.prompt;
  else {
    panel.close();
    ignoreSecondTap(document.body);
    startingPoint(state)?.focus();
  }
};
