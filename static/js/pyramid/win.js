// What a win shows and shares.

import { localDay } from "../shared/days.js";
import { fetchAhead } from "../shared/late.js";
import { announce, find } from "../shared/page.js";
import { shareResult } from "../shared/share.js";
import { fill, gettext, ngettext } from "../shared/text.js";
import { keep, record, saved } from "./attempt.js";
import { ask } from "./coach.js";
import { isClean, listMoves } from "./record.js";
import { game } from "./table.js";

export { celebrate } from "../shared/celebrate.js";

const streaks = () => import("../progress/glance.js");
game.addEventListener("played", () => fetchAhead(streaks), { once: true });

/**
 * @param {string} selector
 * @param {number} figure Hidden if it is 0.
 */
function showFigure(selector, figure) {
  const element = find(selector);
  element.textContent = String(figure);
  element.parentElement?.toggleAttribute("hidden", !figure);
}

const moveCount = () => listMoves(record.attempt.moves).length;

function helpTaken() {
  if (isClean(record.attempt)) return gettext("A clean win: no hint, no undo.");
  const { hints, undos } = record.attempt;
  return fill(gettext("With %(hints)s and %(undos)s."), {
    hints: fill(ngettext("%(count)s hint", "%(count)s hints", hints), { count: hints }),
    undos: fill(ngettext("%(count)s undo", "%(count)s undos", undos), { count: undos }),
  });
}

function score() {
  const told = record.par
    ? gettext("Won in %(moves)s moves (par %(par)s).")
    : gettext("Won in %(moves)s moves.");
  return fill(told, { moves: moveCount(), par: record.par });
}

async function findPar() {
  if (record.par) return;
  const par = Number(game.dataset.par) || (await ask("par", "").catch(() => null))?.moves?.length;
  if (par) keep({ par });
}

export async function describeWin() {
  showFigure("#won-moves", moveCount());
  showFigure("#won-par", record.par);
  find("#won-help").textContent = helpTaken();
  announce(`${score()} ${helpTaken()}`);
  await saved;
  const glance = record.onDay && (await streaks().catch(() => null));
  if (glance) showFigure("#won-streak", await glance.currentStreak(localDay()));
  await findPar();
  showFigure("#won-par", record.par);
}

export function shareWin() {
  const title = game.dataset.title ?? "";
  const url = new URL(location.href);
  url.searchParams.delete("watch");
  shareResult({ title, text: `▲ ${title}\n${score()}\n${helpTaken()}`, url: url.href });
}
