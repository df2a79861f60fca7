// Asking the solver: hints, the "can still be won" light, and the way back from a lost game.

import { find } from "../shared/page.js";
import { settings } from "../shared/settings.js";
import { fill, gettext } from "../shared/text.js";
import { countHint, rewind } from "./attempt.js";
import { cardsOf } from "./foresee.js";
import { game, isOpen, nameOf, table, wanted } from "./table.js";
import { deedInWords, moveInWords, pointAt, say, stopPointing } from "./words.js";

/**
 * @typedef {object} Review
 * @property {("fine" | "only" | "losing" | "after" | "unknown")[]} marks One for each move.
 * @property {number | null} losing Which move threw the game away.
 * @property {string | null} better A move that kept the win instead.
 * @property {{words: string, cards: string[]} | null} cause
 * @property {"winnable" | "dead" | "unknown"} verdict
 */

const LIGHT_DELAY_MS = 120;

/** Whether the player has asked for a hint in this position already. */
let nudged = false;
let lightTimer = 0;

/**
 * @param {"hint" | "outlook" | "review" | "par"} question
 * @param {string} moves
 * @returns {Promise<any>} Rejects with words for the player.
 */
export async function ask(question, moves) {
  const url = `${game.dataset[`${question}Url`]}?${new URLSearchParams({ moves })}`;
  const reply = await fetch(url).catch(() => null);
  if (reply?.ok) return reply.json();
  if (reply?.status === 429) throw gettext("The solver is busy. Try again in a moment.");
  throw gettext("The solver cannot be reached just now. Your game is kept.");
}

/**
 * Null if there is no answer, which the player is told, or if the table has moved on meanwhile.
 * @param {"hint" | "review" | "par"} question
 */
export async function askAboutTable(question) {
  const moves = wanted;
  const answer = await ask(question, question === "par" ? "" : moves).catch(say);
  return (moves === wanted && answer) || null;
}

export async function hint() {
  if (!isOpen()) return;
  const answer = await askAboutTable("hint");
  if (!answer?.move) return;
  const { verdict, move } = answer;
  const [card, partner] = cardsOf(move);
  const words = { move: moveInWords(move), deed: deedInWords(move) };
  if (!nudged) countHint();
  stopPointing();

  if (verdict === "winnable" && partner && settings.hints === "nudge" && !nudged) {
    pointAt("hinted", card);
    say(fill(gettext("Look at %(card)s. Ask again for the whole move."), { card: nameOf(card) }));
  } else {
    pointAt("hinted", move);
    if (verdict === "winnable") say(fill(gettext("%(move)s. It leads to a sure win."), words));
    else if (verdict === "dead") {
      const told = gettext("No win from here. You could try %(deed)s.");
      say(fill(told, words), { offerTakeBack: wanted !== "" });
    } else say(fill(gettext("No sure win found in time. You could try %(deed)s."), words));
  }
  nudged = true;
}

/**
 * Marks the losing move, which the table must be about to play, and returns it in words.
 * @param {string} move
 * @param {Review["cause"]} cause
 */
export function blame(move, cause) {
  for (const card of cause?.cards ?? []) pointAt("cause", card);
  pointAt("blamed", move);
  // A pair's cause describes the table without that pair.
  const told =
    cause && cardsOf(move).length
      ? gettext("The game was lost by %(move)s, which leaves this:")
      : gettext("The game was lost by %(move)s.");
  return `${fill(told, { move: deedInWords(move) })} ${cause?.words ?? ""}`;
}

export async function takeBack() {
  const moves = wanted.split(" ");
  /** @type {Review | null} */
  const review = await askAboutTable("review");
  if (!review) return;
  if (review.losing === null) {
    const hopeless = review.verdict === "dead" && !review.marks.includes("unknown");
    say(
      hopeless
        ? gettext("No move was to blame: this deal cannot be won.")
        : gettext("The solver could not tell in time where the game was lost."),
    );
    return;
  }
  countHint();
  rewind(review.losing);
  say(blame(moves[review.losing], review.cause));
}

/** @param {Review["verdict"]} verdict */
function showLight(verdict) {
  const light = find("#light");
  light.dataset.verdict = verdict;
  light.textContent = {
    winnable: gettext("Can be won"),
    dead: gettext("Cannot be won"),
    unknown: gettext("Not known"),
  }[verdict];
}

function checkLight() {
  clearTimeout(lightTimer);
  if (settings.light !== "on") return;
  showLight("unknown");
  lightTimer = setTimeout(async () => {
    const moves = wanted;
    const answer = await ask("outlook", moves).catch(() => null);
    if (answer && moves === wanted) showLight(answer.verdict);
  }, LIGHT_DELAY_MS);
}

table.addEventListener("moving", () => {
  nudged = false;
  checkLight();
});
checkLight();
