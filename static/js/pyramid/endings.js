// The panels that end a game: won, lost, or refused by the server.

import { late } from "../shared/late.js";
import { announce, find, findAll } from "../shared/page.js";
import { gettext } from "../shared/text.js";
import { change, record } from "./attempt.js";
import { listMoves } from "./record.js";
import { game, table, view } from "./table.js";

export const win = () => import("./win.js");

/** @type {string | null} */
let open = null;
let goodMoves = 0;

/** @param {string | null} ending */
function showEnding(ending) {
  if (ending === open) return;
  open = ending;
  for (const panel of findAll(".ending")) panel.hidden = panel.id !== ending;
  if (ending) find(`#${ending} h2`).focus({ preventScroll: true });
}

/**
 * @param {string} cause
 * @param {number} count
 */
export function refuse(cause, count) {
  goodMoves = count;
  find("#refusal").textContent = cause;
  showEnding("refused");
}

export function goOn() {
  if ("stepping" in game.dataset) find("#close-stepper").click();
  else change({ moves: listMoves(record.attempt.moves).slice(0, goodMoves).join(" "), undone: "" });
}

table.addEventListener("drawn", async () => {
  const ending = view.status === "playing" || "stepping" in game.dataset ? null : view.status;
  if (ending === open) return;
  showEnding(ending);
  if (ending === "lost") announce(gettext("The game is lost. Undo still works."));
  if (ending === "won") (await late(win))?.describeWin();
});

game.addEventListener("played", async () => {
  if (view.status === "won") (await late(win))?.celebrate();
});
