// The board on the page. It draws a View, foreseen or sent by the server, and holds no rules.

import { find, findAll } from "../shared/page.js";
import { gettext } from "../shared/text.js";
import { foresee } from "./foresee.js";
import { listMoves } from "./record.js";

/** @import { Deal, View } from "./foresee.js" */

export const game = find("#game");
export const table = find("#table");
export const board = find("#board");
export const drawButton = find("#draw");

/** @param {Element} element */
export const cardOf = (element) => element.id.slice("card-".length);

/** @param {string} card */
export const elementOf = (card) => find(`#card-${card}`);

/** @param {string} card */
export const nameOf = (card) => elementOf(card).dataset.name ?? card;

/** @type {Deal} */
const deal = {
  covers: new Map(
    findAll(".row .card").map((card) => [cardOf(card), card.dataset.covers?.split(" ") ?? []]),
  ),
  stock: findAll(".piles .card").map(cardOf),
  removals: listMoves(game.dataset.removals ?? ""),
  passes: Number(board.dataset.passes),
};

/** What is on show. */
export let view = readView(board);

/** The moves that were asked for, which are more than the view's if a save is damaged. */
export let wanted = "";

/**
 * @param {HTMLElement} rendered
 * @returns {View}
 */
function readView(rendered) {
  const { moves = "", legal = "", status = "", pass } = rendered.dataset;
  const cards = new Map(
    findAll(".card", rendered).map((card) => {
      const { at = "", free } = card.dataset;
      return [
        cardOf(card),
        { at, free: free !== undefined, label: card.getAttribute("aria-label") },
      ];
    }),
  );
  return { moves: listMoves(moves), cards, legal: listMoves(legal), status, pass: Number(pass) };
}

/** @param {View} next */
function draw(next) {
  const previous = view;
  view = next;
  for (const [card, { at, free, label }] of view.cards) {
    const element = elementOf(card);
    const before = previous.cards.get(card);
    const moved = before?.at !== at || before.free !== free;
    if (label || moved) element.ariaLabel = label ?? nameOf(card);
    if (!moved) continue;
    element.dataset.at = at;
    element.toggleAttribute("data-free", free);
    element.ariaDisabled = free ? null : "true";
    element.inert = !free && at !== "pyramid";
    if (element.inert) delete element.dataset.card;
    else element.dataset.card = card;
  }

  const stockSize = [...view.cards.values()].filter(({ at }) => at === "stock").length;
  find("#stock-size").textContent = String(stockSize);
  find("#pass").textContent = String(view.pass);
  find("#move-count").textContent = String(view.moves.length);
  drawButton.textContent = stockSize ? gettext("Draw") : gettext("Turn over");
  drawButton.ariaDisabled = String(!isOpen() || !stockMove());
  const { status, pass, moves, legal } = view;
  Object.assign(board.dataset, { status, pass, moves: moves.join(" "), legal: legal.join(" ") });
  table.dispatchEvent(new Event("drawn"));
}

/** Draw or turn over, if either is legal. */
export const stockMove = () => view.legal.find((move) => move === "draw" || move === "turn");

/**
 * Shows the position after these moves at once, and asks the server to confirm it.
 * @param {string} moves
 */
export function show(moves) {
  wanted = moves;
  table.dispatchEvent(new Event("moving"));
  draw(foresee(deal, listMoves(moves)));
  table.dispatchEvent(new Event("moved"));
}

/** @param {HTMLElement} rendered The server's board for the wanted moves. */
export const reconcile = (rendered) => draw(readView(rendered));

/** Whether the cards take moves: not once the game is over, nor while stepping through a line. */
export const isOpen = () => view.status === "playing" && !("stepping" in game.dataset);
