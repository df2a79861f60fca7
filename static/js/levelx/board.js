// The board on show. It holds no rules: the server lists what may be done on it.

import { announce, find, findAll } from "../shared/page.js";

export const table = find("#table");
export const board = () => find("#board", table);

/** Take or play on one's turn, waiting for the server, bots, cover, or over. */
export const phase = () => board().dataset.phase;

export const heldCards = (within = board()) => findAll(".hand > *", within);
export const myPile = () => find(`.pile[data-seat="${board().dataset.me}"]`);

/**
 * The listed moves that start so. Any card in hand may also be discarded.
 * @param {string} start
 */
export const legalMoves = (start, within = board()) =>
  (within.dataset.legal ?? "").split(" ").filter((move) => move.startsWith(start));

/** What the server's board prompts, whatever has been said since. */
export function usualPrompt(within = board()) {
  const prompt = find(".prompt", within);
  prompt.dataset.usual ??= prompt.lastChild?.textContent ?? "";
  return prompt.dataset.usual;
}

/** @param {string} words */
export function say(words) {
  usualPrompt();
  find(".prompt", table).textContent = words;
  announce(words);
}

/**
 * Asks in a dialog.
 * @param {string} question
 * @param {string} detail
 * @param {string[]} answers The last one is the same as Escape.
 * @returns {Promise<number>} The answer's index.
 */
export function ask(question, detail, answers) {
  const dialog = /** @type {HTMLDialogElement} */ (find("#question"));
  find("h2", dialog).textContent = question;
  find("p", dialog).textContent = detail;
  const buttons = answers.map((answer, index) =>
    Object.assign(document.createElement("button"), {
      className: index < answers.length - 1 ? "button primary" : "button",
      textContent: answer,
      value: String(index),
    }),
  );
  find("form", dialog).replaceChildren(...buttons);
  dialog.returnValue = String(answers.length - 1);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => resolve(Number(dialog.returnValue || answers.length - 1));
  });
}
