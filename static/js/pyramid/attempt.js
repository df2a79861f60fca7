// The game in progress, and the verbs that change it. Each change is shown and saved.

import { localDay } from "../shared/days.js";
import { clearNotice, notify } from "../shared/page.js";
import { gettext } from "../shared/text.js";
import { betterWin, listMoves } from "./record.js";
import { blankRecord, load, save } from "./saving.js";
import { game, show, view } from "./table.js";
import { tellMove, tellUndo } from "./words.js";

/** @import { Attempt, PyramidRecord } from "./record.js" */

export let record = blankRecord();

/**
 * @param {Partial<PyramidRecord>} changes
 * @param {{chosen?: boolean}} [options]
 */
export function keep(changes, options) {
  record = { ...record, ...changes, updated: Math.max(Date.now(), record.updated + 1) };
  return save(record, options);
}

/** Resolves once the latest change has reached storage, or failed to. */
export let saved = Promise.resolve();

/** @param {Partial<Attempt>} changes */
export function change(changes) {
  clearNotice("replaced");
  const attempt = { ...record.attempt, ...changes };
  if (attempt.moves) attempt.begun ||= localDay();
  record = { ...record, attempt };
  show(attempt.moves);
  const { moves, hints, undos, begun } = attempt;
  const won = view.status === "won";
  saved = keep({
    best: betterWin(record.best, won ? { moves, hints, undos } : null),
    onDay: record.onDay || (won && begun === record.day),
  });
  game.dispatchEvent(new Event("played"));
}

/** Picks up the stored game, which another tab may have moved on. */
export async function resume() {
  const stored = await load();
  if (!stored) return;
  record = stored;
  show(record.attempt.moves);
}

/** @param {string} move One of the view's legal moves. */
export function play(move) {
  const [next, ...later] = listMoves(record.attempt.undone);
  change({ moves: [...view.moves, move].join(" "), undone: move === next ? later.join(" ") : "" });
  tellMove(move);
}

/**
 * Goes back until so many moves are left. Redo can play the rest again.
 * @param {number} count
 */
export function rewind(count) {
  const { moves, undone, undos } = record.attempt;
  const line = listMoves(`${moves} ${undone}`);
  change({
    moves: line.slice(0, count).join(" "),
    undone: line.slice(count).join(" "),
    undos: undos + 1,
  });
}

export function undo() {
  const last = view.moves.at(-1);
  if (!last) return;
  rewind(view.moves.length - 1);
  tellUndo(last);
}

export function moveToRedo() {
  const [next] = listMoves(record.attempt.undone);
  return view.legal.includes(next) ? next : null;
}

export function redo() {
  const move = moveToRedo();
  if (move) play(move);
}

/**
 * Puts another game on the table, with a way back to the one that was there.
 * @param {Partial<Attempt>} changes
 * @param {string} words
 */
export function replace(changes, words) {
  const before = record.attempt;
  change({ undone: "", ...changes });
  if (!before.moves) return;
  notify("replaced", words, { label: gettext("Bring my game back"), act: () => change(before) });
}

/** A fresh try can be a clean win, but the deal keeps the date on which it was begun. */
export const restart = () =>
  replace({ moves: "", hints: 0, undos: 0 }, gettext("Back at the deal."));

export function countHint() {
  const { attempt } = record;
  const begun = attempt.begun || localDay();
  keep({ attempt: { ...attempt, begun, hints: attempt.hints + 1 } });
}
