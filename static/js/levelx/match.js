// The match's course. A move shows at once and joins a queue; the last reply sets the board right.

import { find, findAll, notify } from "../shared/page.js";
import { onGameChanged } from "../shared/store.js";
import { gettext } from "../shared/text.js";
import { board, legalMoves, table } from "./board.js";
import { arrange, noteOrder } from "./hand.js";
import { mark, pick } from "./marks.js";
import { landed } from "./motion.js";
import { playBack } from "./playback.js";
import { hasRivals, isRecord } from "./record.js";
import { Refused, request } from "./requests.js";
import { adopt, beginRecord, hasMovedOn, keep, loadRecord, record } from "./saves.js";
import { show } from "./showing.js";
import { perform } from "./steps.js";

/** @type {{move: string, shown: number, answer: (next: HTMLElement) => void}[]} */
const queue = [];

/** The boards that undo returns to, so that it need not wait. @type {HTMLElement[]} */
let earlier = [];
let draining = Promise.resolve();
let released = Promise.resolve();

/** Resolves once the board on show is the server's. */
export const caughtUp = () => draining;

/**
 * @param {string} move A move, or one of the actions in levelx/table/turns.py.
 * @param {number} [shown] How many of the reply's steps need no acting out.
 * @returns {Promise<HTMLElement>} The reply's board, as soon as it arrives.
 */
export const send = (move, shown = 0) =>
  new Promise((answer) => {
    if (queue.push({ move, shown, answer }) > 1) return;
    table.ariaBusy = "true";
    draining = drain().catch(stop);
  });

/**
 * Plays one of the listed moves, or a discard.
 * @param {string} move
 * @param {Pick<import("./steps.js").Step, "card" | "from">} [gesture]
 */
export function play(move, gesture) {
  const { dataset } = board();
  const [verb, , group] = move.split(":");
  pick();
  const source = table.querySelector(`[data-take="${move}"]`);
  const isFinal = move === "take" || verb === "discard" || source?.hasAttribute("data-buried");
  earlier = isFinal ? [] : [...earlier, /** @type {HTMLElement} */ (board().cloneNode(true))];
  board().toggleAttribute("data-undo", !isFinal);

  if (move === "take") source?.setAttribute("data-waiting", "");
  else perform({ seat: String(dataset.me), move, ...gesture });
  // A run that has grown takes other cards than it did.
  const stillLegal = verb === "add" ? legalMoves("add") : [];
  dataset.legal = stillLegal.filter((add) => !add.includes(`:${group}:`)).join(" ");
  dataset.phase = verb === "discard" ? "bots" : move === "take" ? "waiting" : "play";
  delete dataset.hint;
  delete dataset.refused;
  // What was said in this turn names cards that the next person at the screen must not learn.
  if (verb === "discard") for (const said of findAll(".prompt, #live")) said.replaceChildren();
  mark();
  send(move, move === "take" ? 0 : 1);
}

/**
 * Sends a move that the board does not list, and waits for the server's word on it.
 * @param {string} move
 */
export function submit(move) {
  pick();
  board().dataset.phase = "waiting";
  return send(move);
}

export function undo() {
  const before = earlier.pop();
  if (before) show(before);
  (before ? send : submit)("undo");
}

async function drain() {
  while (queue.length) {
    const { move, shown, answer } = queue[0];
    const next = await request(String(table.dataset.play), { seal: record.seal, move });
    answer(next);
    arrange(next);
    noteOrder(next.querySelector(".hand") ? next : board());
    if (!(await keep(next))) {
      await followOtherTab();
      continue;
    }
    await playBack(next, shown);
    if ("refused" in next.dataset) queue.length = 1;
    if (!("undo" in next.dataset) && queue.length === 1) earlier = [];
    // A board swapped under a flying card or a finger would lose it.
    if (queue.length === 1) await landed().then(() => released);
    queue.shift();
    if (!queue.length) arrive(next, Number.isFinite(shown));
  }
}

/**
 * @param {HTMLElement} next
 * @param {boolean} isNews
 */
function arrive(next, isNews) {
  show(next);
  table.ariaBusy = null;
  find("#menu [data-do=replay]").hidden = !record.rounds.length;
  table.dispatchEvent(new CustomEvent("arrived", { detail: isNews }));
  if (next.dataset.phase === "bots") {
    queue.push({ move: "bots", shown: 0, answer() {} });
    table.ariaBusy = "true";
  }
}

async function followOtherTab() {
  const stored = await loadRecord(record.id);
  if (isRecord(stored)) adopt(stored);
  if (record.status === "left") throw new Refused(gettext("This match was left for a new one."));
  notify("tab", gettext("This match moved on in another tab or device. Here it is as it stands."));
  earlier = [];
  queue.splice(0, queue.length, { move: "look", shown: Infinity, answer() {} });
}

/** @param {unknown} error */
function stop(error) {
  if (!(error instanceof Refused)) throw error;
  const stopped = document.importNode(
    /** @type {HTMLTemplateElement} */ (find("#stopped")).content,
    true,
  );
  find(".prompt", stopped).textContent = error.message;
  board().replaceWith(stopped);
  document.body.dataset.open = "table";
  table.dataset.showing = "over";
  table.ariaBusy = null;
  find(".headline").focus();
}

/**
 * @param {string} id
 * @param {string} day
 * @param {HTMLElement} first The new match's first board.
 */
export async function beginMatch(id, day, first) {
  beginRecord(id, day);
  const saving = keep(first);
  // A daily match is saved only from its first move, so there is nothing to wait for.
  if (!day) await saving;
  document.body.dataset.open = "table";
  arrive(first, false);
}

/** @param {import("./record.js").MatchRecord} stored */
export function resumeMatch(stored) {
  adopt(stored);
  earlier = [];
  document.body.dataset.open = "table";
  send("look", Infinity);
}

onGameChanged(async (id) => {
  if (id !== record.id) return;
  await caughtUp();
  const stored = await loadRecord(id);
  const hasNews = hasMovedOn(stored) || (isRecord(stored) && hasRivals(stored));
  if (hasNews && !queue.length) send("look", Infinity);
});

table.addEventListener("pointerdown", ({ button, target }) => {
  if (button !== 0 || !board().contains(/** @type {Node} */ (target))) return;
  const listening = new AbortController();
  released = new Promise((resolve) => {
    for (const end of ["pointerup", "pointercancel", "blur"]) {
      // The timer lets the press's click come first.
      addEventListener(end, () => setTimeout(resolve), listening);
    }
  }).then(() => listening.abort());
});
