// Stepping through a line of moves without touching the saved game: a review, par, or a solution.

import { find, findAll } from "../shared/page.js";
import { pace } from "../shared/settings.js";
import { fill, gettext } from "../shared/text.js";
import { countHint, record, replace, rewind } from "./attempt.js";
import { askAboutTable, blame } from "./coach.js";
import { listMoves } from "./record.js";
import { game, show, view } from "./table.js";
import { deedInWords, moveInWords, pointAt, say } from "./words.js";

/** @import { Review } from "./coach.js" */

const PLAYBACK_MS = 1000;

const stepper = find("#stepper");
const slider = /** @type {HTMLInputElement} */ (find("#step"));

/** @type {string[]} */
let line = [];
/** @type {Review | null} */
let review = null;
let playback = 0;

/** @param {number} count How many of the line's moves have been played. */
function goTo(count) {
  slider.valueAsNumber = count;
  const played = slider.valueAsNumber;
  show(line.slice(0, played).join(" "));
  const place = { number: played + 1, count: line.length };
  slider.ariaValueText =
    played < line.length
      ? fill(gettext("Move %(number)s of %(count)s"), place)
      : gettext("The end");
  say(`${slider.ariaValueText}. ${comment(played)}`);
}

/**
 * Points at the move that comes next, and returns what there is to say of it.
 * @param {number} index
 */
function comment(index) {
  const move = line[index];
  if (!move) return view.status === "won" ? gettext("The pyramid is cleared.") : "";
  if (review?.losing === index) {
    const better = review.better && deedInWords(review.better);
    const advice = better ? fill(gettext("Try %(better)s instead."), { better }) : "";
    return `${blame(move, review.cause)} ${advice}`;
  }
  pointAt("hinted", move);
  const mark = review?.marks[index];
  if (mark === "only") return `${moveInWords(move)}. ${gettext("Only this kept the win.")}`;
  if (mark === "after") return `${moveInWords(move)}. ${gettext("The game was already lost.")}`;
  return `${moveInWords(move)}.`;
}

function drawMarks() {
  const marks = (review?.marks ?? []).flatMap((kind, index) => {
    if (kind !== "only" && kind !== "losing") return [];
    const mark = document.createElement("i");
    mark.className = kind;
    mark.style.left = `${(100 * index) / line.length}%`;
    return [mark];
  });
  find("#marks").replaceChildren(...marks);
}

/**
 * @param {string[]} moves
 * @param {Review | null} findings
 */
function open(moves, findings) {
  [line, review] = [moves, findings];
  game.dataset.stepping = "";
  stepper.hidden = false;
  find("#tools").hidden = true;
  slider.max = String(line.length);
  drawMarks();
  goTo(review?.losing ?? 0);
  if (review && review.losing === null && review.verdict === "winnable") {
    say(gettext("No move lost the game. A ◆ marks where only one choice kept the win."));
  }
  slider.focus();
}

function close() {
  clearInterval(playback);
  delete game.dataset.stepping;
  stepper.hidden = true;
  find("#tools").hidden = false;
  show(record.attempt.moves);
  game.dispatchEvent(new Event("behind"));
}

function playOn() {
  const played = view.moves;
  close();
  if (!review) {
    const hints = record.attempt.hints + 1;
    replace({ moves: played.join(" "), hints }, gettext("Playing on from that line."));
  } else if (played.length < line.length) rewind(played.length);
}

export async function reviewGame() {
  if ("stepping" in game.dataset) close();
  if (view.moves.length === 0) return say(gettext("Make a move first, then review the game."));
  const findings = await askAboutTable("review");
  if (!findings) return;
  if (view.status !== "won") countHint();
  open(view.moves, findings);
}

/** @param {string} moves */
export const watch = (moves) => open(listMoves(moves), null);

export async function watchPar() {
  const answer = await askAboutTable("par");
  if (!answer) return;
  if (!answer.moves) return say(gettext("This deal’s par is not known yet."));
  open(answer.moves, null);
  if (!pace()) return;
  playback = setInterval(() => {
    goTo(slider.valueAsNumber + 1);
    if (slider.valueAsNumber === line.length) clearInterval(playback);
  }, PLAYBACK_MS * pace());
}

/** @param {number} count */
function stepByHand(count) {
  clearInterval(playback);
  goTo(count);
}

slider.oninput = () => stepByHand(slider.valueAsNumber);
for (const button of findAll("[data-step]")) {
  button.onclick = () => stepByHand(slider.valueAsNumber + Number(button.dataset.step));
}
find("#play-on").onclick = playOn;
find("#close-stepper").onclick = close;
stepper.onkeydown = ({ key }) => {
  if (key === "Escape") close();
};
