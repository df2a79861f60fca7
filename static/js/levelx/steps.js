// Acts a move out on the board on show, ahead of the board that follows from it.

import { find, findAll } from "../shared/page.js";
import { board, heldCards } from "./board.js";
import { codeOf, foldGroups, makeBack, makeCard, paintHeld } from "./cards.js";
import { arrange } from "./hand.js";
import { boxOf, fly, flyAll, shifting } from "./motion.js";

/**
 * @typedef {object} Step
 * @property {string} seat
 * @property {string} move As levelx/rules/moves.py writes it.
 * @property {string} [shows] The card that a take brings to light.
 * @property {HTMLElement} [card] Which of two like cards in hand is played.
 * @property {DOMRect} [from] Where the card was dropped.
 */

/** @param {string} seat */
const panelOf = (seat) => find(`.seat[data-seat="${seat}"]`, board());

/** @param {Step} step */
export function perform(step) {
  const [verb, what, where, end] = step.move.split(":");
  shifting(heldCards(), () => {
    if (verb === "take") take(step);
    else if (verb === "lay") layDown(step, what);
    else if (verb === "add") put(step, what, find(`[data-group="${where}"]`), end === "low");
    else put(step, what, find(`.pile[data-seat="${step.seat}"]`));
    arrange();
  });
}

/** @param {string} seat */
export function markTurn(seat) {
  for (const panel of findAll(".seat", board())) {
    panel.ariaCurrent = panel.dataset.seat === seat ? "true" : null;
  }
}

/**
 * Shows what a take from a pile brought to light, which only the server knew.
 * @param {Pick<Step, "move" | "shows">} step
 */
export function uncover({ move, shows }) {
  const pile = board().querySelector(`[data-take="${move}"]:not(:has(.card))`);
  if (shows) pile?.append(makeCard(shows));
  else pile?.removeAttribute("data-buried");
}

/** @param {Step} step */
function take({ seat, move, shows, from }) {
  const pile = find(`[data-take="${move}"]`);
  const top = find(".card:last-child", pile);
  const held = panelOf(seat).querySelector(".held");
  const fromPack = move === "take";
  const start = from ?? boxOf(top);
  if (fromPack) delete pile.dataset.waiting;
  else {
    for (const card of findAll(".card", pile)) card.remove();
    if (held) uncover({ move, shows });
  }

  if (held instanceof HTMLElement) {
    paintHeld(held, Number(held.dataset.held) + 1);
    fly(fromPack ? makeBack() : top, start, { to: boxOf(find(".card:last-child", held)) });
    return;
  }
  const card = makeCard(fromPack ? String(shows) : codeOf(top), "button");
  card.dataset.new = "";
  find(".hand").append(card);
  arrange();
  fly(card, start);
}

/**
 * @param {Step} step
 * @param {string} groups
 */
function layDown(step, groups) {
  const row = find(".groups", panelOf(step.seat));
  for (const goal of findAll(".need, .needs", row)) goal.remove();
  const leaving = groups.split("/").flatMap((codes, index) => {
    const group = document.createElement("button");
    group.className = "group";
    group.tabIndex = -1;
    group.dataset.group = `${step.seat}.${index}`;
    row.append(group);
    return codes.split(",").map((code) => group.appendChild(makeCard(code)));
  });
  const starts = leaving.map((card) => release(step, codeOf(card)));
  foldGroups(board());
  flyAll(leaving, starts, 25);
}

/**
 * @param {Step} step
 * @param {string} code
 * @param {HTMLElement} place A group or a pile.
 */
function put(step, code, place, first = false) {
  const start = release(step, code);
  const card = makeCard(code);
  if (place.matches(".pile")) {
    for (const covered of findAll(".card", place)) {
      delete covered.dataset.card;
      covered.ariaHidden = "true";
    }
  }
  if (first) find(".card", place).before(card);
  else place.append(card);
  foldGroups(board());
  fly(card, step.from ?? start);
}

/**
 * Takes a card out of a hand, and returns where it was.
 * @param {Step} step
 * @param {string} code
 */
function release({ seat, card }, code) {
  const held = panelOf(seat).querySelector(".held");
  const leaving =
    held instanceof HTMLElement
      ? find(".card:last-child", held)
      : (card ?? find(`.hand > [data-card="${code}"]`));
  const box = boxOf(leaving);
  if (held instanceof HTMLElement) paintHeld(held, Number(held.dataset.held) - 1);
  else leaving.remove();
  return box;
}
