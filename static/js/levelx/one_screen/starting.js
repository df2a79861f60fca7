// Starting a new match in place of an unfinished one.

import { ask } from "../../shared/ask.js";
import { send } from "../../shared/requests.js";
import { loadGames, updateGame } from "../../shared/store.js";
import { fill, gettext } from "../../shared/text.js";
import { prefer } from "../preferences.js";
import { isRecord, leave, matchUrl, newId, PREFIX } from "../record.js";
import { startingPoint } from "../table/focus.js";
import { state } from "../table/table.js";
import { beginMatch } from "./home.js";

let isStarting = false;

/** The latest last. */
export async function unfinishedMatches() {
  const stored = await loadGames(PREFIX).catch(() => /** @type {unknown[]} */ ([]));
  const unfinished = stored.filter(isRecord).filter(({ status }) => status === "playing");
  return unfinished.sort((one, other) => one.updated - other.updated);
}

/** @param {number} round */
const askToReplace = (round) =>
  ask({
    question: gettext("Start a new match?"),
    detail: fill(gettext("It would replace your unfinished one, in round %(round)s."), { round }),
    answers: [gettext("Start a new match")],
    cancel: gettext("Keep the old one"),
  });

/** @param {string} id */
const leaveMatch = (id) =>
  updateGame(id, (stored) => {
    if (!isRecord(stored) || stored.status !== "playing") return null;
    return { ...leave(stored), updated: Date.now(), rivals: stored.rivals.map(leave) };
  }).catch(() => {});

/**
 * @param {HTMLElement} element It declares the request.
 * @param {Record<string, string>} choices
 * @returns {Promise<string>} Why it did not start, if the player has yet to be told.
 */
export async function start(element, choices) {
  if (isStarting) return "";
  isStarting = true;
  try {
    // A daily match has a page of its own, and is never replaced.
    const old = (await unfinishedMatches()).findLast(({ day }) => !day);
    if (old && (await askToReplace(old.round)) < 0) return "";
    const panel = element.closest("dialog");
    if (panel && !panel.open) return "";
    const id = newId();
    const { outcome, words, xhr } = await send(element, { ...choices, id });
    if (outcome !== "ok" || xhr?.status !== 200) return words;

    if (choices.seat0 !== undefined) prefer({ last: choices });
    const hadFocus = document.activeElement !== document.body;
    panel?.close();
    history[location.hash ? "replaceState" : "pushState"](null, "", matchUrl({ id, day: "" }));
    await beginMatch(id, "");
    if (hadFocus) startingPoint(state)?.focus();
    if (old) await leaveMatch(old.id);
    return "";
  } finally {
    isStarting = false;
  }
}
