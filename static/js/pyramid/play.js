// The table's entry point: it wires the buttons to the game's verbs and opens the saved game.

import { onNewDay } from "../shared/days.js";
import { fetchAhead, late } from "../shared/late.js";
import { dialog, find, notify } from "../shared/page.js";
import { onGameChanged } from "../shared/store.js";
import { gettext } from "../shared/text.js";
import { moveToRedo, play, record, redo, restart, resume, undo } from "./attempt.js";
import { goOn, refuse, win } from "./endings.js";
import "./keyboard.js";
import { id } from "./saving.js";
import { connect } from "./server.js";
import { board, drawButton, game, isOpen, stockMove, table, view } from "./table.js";
import { say } from "./words.js";

const coach = () => import("./coach.js");
const stepper = () => import("./stepper.js");
const rivals = () => import("./rivals.js");

/** @type {Record<string, () => unknown>} What each `data-do` button does. */
const ACTIONS = {
  undo,
  redo,
  hint: async () => (await late(coach))?.hint(),
  restart,
  "take-back": async () => (await late(coach))?.takeBack(),
  "go-on": goOn,
  review: async () => (await late(stepper))?.reviewGame(),
  "watch-par": async () => (await late(stepper))?.watchPar(),
  share: async () => (await late(win))?.shareWin(),
};

function throughStock() {
  const move = stockMove();
  if (!isOpen()) return;
  if (move) play(move);
  else say(gettext("The stock has had its last pass."));
}

/** @param {string} day */
function offerNewDay(day) {
  if (!record.day || record.day >= day) return;
  const act = () => location.assign(`../${day}/`);
  const words = gettext("A new day has begun. This game keeps its own date.");
  notify("new-day", words, { label: gettext("Play today’s deal"), act });
}

async function askAboutRivals() {
  if (record.rivals.length) (await late(rivals))?.chooseAmongRivals();
  else dialog("#rivals").close();
}

/** Another tab, an import or a sync has changed the stored game. */
async function catchUp() {
  if ("stepping" in game.dataset) return;
  await resume();
  await askAboutRivals();
}

document.addEventListener("click", ({ target }) => {
  const action = /** @type {Element} */ (target).closest("[data-do]")?.getAttribute("data-do");
  if (action && "ready" in board.dataset) ACTIONS[action]();
});
drawButton.onclick = throughStock;
find(".slot.stock").onclick = throughStock;

table.addEventListener("drawn", () => {
  find("[data-do=undo]").ariaDisabled = String(view.moves.length === 0);
  find("[data-do=redo]").ariaDisabled = String(!moveToRedo());
  find("[data-do=hint]").ariaDisabled = String(!isOpen());
});
game.addEventListener("behind", catchUp);

connect(refuse);
await resume();
// Laid out once before it shows, so that a saved game does not fly into place.
board.getBoundingClientRect();
board.dataset.ready = "";

// Only now, so that the first move does not wait for them. A game can then be won offline.
fetchAhead(coach, win);
game.addEventListener("played", () => fetchAhead(stepper), { once: true });

onNewDay(offerNewDay);
onGameChanged((changed) => changed === id && catchUp());
addEventListener("pageshow", ({ persisted }) => persisted && catchUp());

const line = new URLSearchParams(location.search).get("watch");
if (line) (await late(stepper))?.watch(line);
else await askAboutRivals();
