// What the player can do at a table. Each verb changes the state, and knows nothing of the page.

import { gettext } from "../../shared/text.js";
import { legalMoves } from "./board.js";
import { ownOrder } from "./hand.js";
import { orderOf, refresh } from "./state.js";

/** @import { State } from "./state.js" */

/**
 * What the player must answer before a move is made.
 * @typedef {{ends: string[], moves: string[]} | {breaking: string}} Question
 */

/** @param {State} state */
export const isMyTurn = ({ shown }) => shown.phase === "take" || shown.phase === "play";

/** @param {State} state */
export const pickedCard = ({ hand, picked }) => hand.find(({ key }) => key === picked)?.code;

/** @type {(state: State, words: string) => undefined} */
export function say(state, words) {
  state.remark = { words };
}

/** @param {State} state */
export const askToTake = (state) =>
  say(state, gettext("Take a card first, from the pack or from any pile."));

/**
 * Queues a move or any other request for the server.
 * @type {(state: State, asked: string) => undefined}
 */
export function request(state, asked) {
  state.asked.push(asked);
  // Of two like cards, the picked one is the one that leaves.
  const isPlayed = asked.split(":")[1] === pickedCard(state);
  if (isPlayed && (asked.startsWith("discard") || state.shown.legal.includes(asked))) {
    state.hand = state.hand.filter(({ key }) => key !== state.picked);
  }
  pick(state, "");
  refresh(state);
}

/** @type {(state: State, key: string) => undefined} */
export function pick(state, key) {
  state.picked = state.shown?.phase === "play" ? key : "";
  state.remark = null;
}

/** @type {(state: State, key: string) => undefined} */
export function tapCard(state, key) {
  if (state.shown.phase === "take") askToTake(state);
  else if (state.scenes.length) skip(state);
  else pick(state, key === state.picked ? "" : key);
}

/** @type {(state: State, take: string) => Question | undefined} */
export function tapPile(state, take) {
  const { phase, me } = state.shown;
  if (!isMyTurn(state)) return skip(state);
  if (phase === "take") return state.asked.at(-1) === take ? undefined : request(state, take);
  if (take === `take:${me}`) return discard(state);
  if (state.picked)
    return say(state, gettext("You discard onto your own pile, just above your hand."));
}

/** @type {(state: State, place: string) => Question | undefined} */
export function tapGroup(state, place) {
  const [owner, index] = place.split(".").map(Number);
  const { cards, ends = [] } = state.shown.seats[owner].groups[index];
  const add = `add:${pickedCard(state)}:${place}`;
  const moves = legalMoves(state.shown, add);
  if (moves.length > 1) return { ends, moves };
  // An addition that is not listed is sent too: the run may have grown, or the server says why not.
  if (state.picked) return request(state, moves[0] ?? add);
  state.remark = { words: "", cards };
}

/** @type {(state: State) => Question | undefined} */
export function discard(state) {
  const card = pickedCard(state);
  if (state.shown.phase === "take") return askToTake(state);
  if (!isMyTurn(state)) return;
  if (!card) return say(state, gettext("First tap the card that you want to discard."));
  const breaks = legalMoves(state.shown, "lay").length && state.shown.needed.includes(card);
  if (!breaks || state.warned) return request(state, `discard:${card}`);
  state.warned = true;
  return { breaking: card };
}

/** @param {State} state */
export function undo(state) {
  if (state.shown.undo) request(state, "undo");
  else if (isMyTurn(state)) {
    say(state, gettext("Undo goes back no further than the last hidden card you saw."));
  }
}

/** @param {State} state */
export function hint(state) {
  if (state.shown.hint) pick(state, "");
  else if (isMyTurn(state) && state.asked.at(-1) !== "hint") request(state, "hint");
}

/** @param {State} state */
export function sort(state) {
  if (!state.hand.length) return;
  state.orders[state.shown.me] = orderOf(state) === "suit" ? "rank" : "suit";
  refresh(state);
}

/**
 * Moves a card along the hand.
 * @type {(state: State, key: string, place: number) => boolean} Whether the order changed.
 */
export function reorder(state, key, place) {
  const from = state.hand.findIndex((held) => held.key === key);
  if (from < 0 || place === from || !state.hand[place]) return false;
  state.hand.splice(place, 0, ...state.hand.splice(from, 1));
  state.orders[state.shown.me] = ownOrder(state.hand);
  pick(state, "");
  return true;
}

/** @type {(state: State, scenes?: number) => undefined} */
export function skip(state, scenes = Infinity) {
  state.scenes.splice(0, scenes);
  refresh(state);
}

/** @param {State} state Until the server has answered all that was asked. */
export function conceal(state) {
  state.concealed = true;
  refresh(state);
}
