// What the player means by a tap, a drop or a key.

import { fetchAhead, late } from "../shared/late.js";
import { find, findAll } from "../shared/page.js";
import { fill, gettext } from "../shared/text.js";
import {
  ask,
  board,
  heldCards,
  legalMoves,
  myPile,
  phase,
  say,
  table,
  usualPrompt,
} from "./board.js";
import { codeOf } from "./cards.js";
import { sortHand } from "./hand.js";
import { mark, pick, picked } from "./marks.js";
import { caughtUp, play, send, submit, undo } from "./match.js";
import { skip } from "./playback.js";
import { hasRivals } from "./record.js";
import { record, save } from "./saves.js";

const isMyTurn = () => phase() === "take" || phase() === "play";
const askToTake = () => say(gettext("Take a card first, from the pack or from any pile."));

/** @param {HTMLElement} card */
export function tapCard(card) {
  if (phase() === "take") askToTake();
  else if (phase() === "bots") skip();
  else pick(card === picked() ? undefined : card);
}

/**
 * @param {HTMLElement} place A pile or a group.
 * @param {HTMLElement} [card] The card that is brought there.
 * @param {DOMRect} [from] Where it was dropped.
 */
export async function tapPlace(place, card = picked(), from = undefined) {
  const { take, group } = place.dataset;
  // An addition that this board does not list may be on the one that is coming.
  if (card && group && phase() === "play" && table.ariaBusy && !waysToAdd(card, place).length) {
    board().dataset.phase = "waiting";
  }
  if (phase() === "waiting" && card) {
    pick();
    await caughtUp();
    const twin = heldCards().find((held) => codeOf(held) === codeOf(card));
    const same = take ? `[data-take="${take}"]` : `[data-group="${group}"]`;
    if (twin && phase() !== "take") await tapPlace(find(same), twin);
    return;
  }
  if (phase() === "bots") skip();
  if (!isMyTurn()) return;
  if (card && group) await add(card, place, from);
  else if (card && place === myPile()) play(`discard:${codeOf(card)}`, { card, from });
  else if (card) say(gettext("You discard onto your own pile, the one on the right."));
  else if (!take) say(findAll(".card", place).map(signOf).join("  "));
  else if (legalMoves(take).includes(take)) play(take, { from });
  else submit(take);
}

/** @param {HTMLElement} card */
const signOf = (card) =>
  codeOf(card).replace(/[TXcdhs]/g, (sign) => ["10", "★", ..."♣♦♥♠"]["TXcdhs".indexOf(sign)]);

/**
 * @param {HTMLElement} card
 * @param {HTMLElement} group
 * @param {DOMRect} [from]
 */
async function add(card, group, from) {
  const ways = waysToAdd(card, group);
  if (ways.length === 0) submit(`add:${codeOf(card)}:${group.dataset.group}`);
  else if (ways.length === 1) play(ways[0], { card, from });
  else {
    const ends = String(group.dataset.ends).split(",");
    const answers = ends.map((rank) => fill(gettext("As the %(rank)s"), { rank }));
    const question = gettext("Which end of the run?");
    const detail = gettext("Once placed, a joker stays as it is.");
    const way = ways[await ask(question, detail, [...answers, gettext("Cancel")])];
    if (way && legalMoves(way).length) play(way);
  }
}

/**
 * @param {HTMLElement} card
 * @param {HTMLElement} group
 */
const waysToAdd = (card, group) => legalMoves(`add:${codeOf(card)}:${group.dataset.group}`);

const laying = () => import("./laying.js");
const ending = () => import("./ending.js");
const replay = () => import("./replay.js");

table.addEventListener("arrived", async (event) => {
  // Not before the first move, since someone who only looks needs none of them.
  if (record.moves) fetchAhead(laying, ending, replay);
  const isNews = /** @type {CustomEvent} */ (event).detail;
  if (isNews && record.status === "won") (await late(ending))?.celebrate();
  if (!isNews && hasRivals(record)) (await late(() => import("./rivals.js")))?.chooseAmongRivals();
});

/** What each button does, by its `data-do`. @type {Record<string, () => unknown>} */
export const ACTIONS = {
  skip,
  async undo() {
    if (phase() === "waiting") await caughtUp();
    if (isMyTurn()) undo();
  },
  async hint() {
    if (phase() === "bots") return;
    await caughtUp();
    if (board().dataset.hint) say(usualPrompt());
    else if (isMyTurn()) send("hint");
  },
  sort() {
    if (!heldCards().length) return;
    sortHand();
    mark();
    save();
  },
  discard() {
    if (picked()) tapPlace(myPile());
    else if (phase() === "take") askToTake();
    else if (phase() !== "bots") say(gettext("First tap the card that you want to discard."));
  },
  async lay() {
    if (phase() === "bots") return;
    await caughtUp();
    if (legalMoves("lay").length) (await late(laying))?.openLaying();
    else if (phase() === "take") askToTake();
    else if (board().querySelector(".gap")) {
      say(gettext("Your level is not complete: the empty places show what it lacks."));
    }
  },
  uncover: () => send("uncover"),
  deal: () => send("deal"),
  replay: async () => (await late(replay))?.openReplay(),
  share: async () => (await late(ending))?.shareMatch(),
  again: async () => (await late(ending))?.playAgain(),
};
