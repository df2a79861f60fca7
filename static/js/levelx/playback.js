// A reply's moves, played out one by one and written in the log.

import { announce, find, findAll } from "../shared/page.js";
import { pace } from "../shared/settings.js";
import { board } from "./board.js";
import { prefer, preferences } from "./saves.js";
import { markTurn, perform, uncover } from "./steps.js";

/** @type {Record<string, number>} */
const PAUSE_MS = { slow: 1500, normal: 750, fast: 320, instant: 0 };

const log = find("#log ol");
const speed = /** @type {HTMLSelectElement} */ (find("#speed"));
if (Object.hasOwn(PAUSE_MS, preferences().speed)) speed.value = preferences().speed;
speed.onchange = () => prefer({ speed: speed.value });

let skipped = false;
let wake = () => {};

export function skip() {
  skipped = true;
  wake();
}

/** Whether the player still wants to watch. With motion off, turns keep their usual rhythm. */
async function pause() {
  const ms = PAUSE_MS[speed.value] * (pace() || 1);
  skipped ||= !ms;
  if (skipped) return false;
  await new Promise((resolve) => {
    wake = () => resolve(null);
    setTimeout(resolve, ms);
  });
  return !skipped;
}

/**
 * @param {HTMLElement} next The reply's board.
 * @param {number} shown How many of its steps the board on show has behind it.
 */
export async function playBack(next, shown) {
  const list = find(".steps", next);
  const lines = findAll("li", list);
  list.remove();
  while (log.childElementCount > Number(list.dataset.known)) log.lastElementChild?.remove();
  // All at once, since speech is slower than the cards.
  if (lines.length && Number.isFinite(shown))
    announce(lines.map((line) => line.textContent).join(" "));

  let watched = false;
  for (const [index, line] of lines.entries()) {
    const [seat, move, shows] = String(line.dataset.step).split(" ");
    if (index < shown) uncover({ move, shows });
    else if (seat === board().dataset.me) perform({ seat, move, shows });
    else {
      markTurn(seat);
      watched = await pause();
      if (watched) {
        find(".prompt").textContent = line.textContent;
        perform({ seat, move, shows });
      }
    }
    line.dataset.seat = seat;
    log.append(line);
    log.scrollTop = log.scrollHeight;
  }
  if (watched && next.dataset.phase === "over") await pause();
  skipped = false;
}

find("#log").addEventListener("toggle", () => log.scrollTo(0, log.scrollHeight));
