// Holds the state. Whatever a verb changes is drawn, saved, and told to whoever watches.
// The game plays on whatever storage does.

import { find, notify } from "../shared/page.js";
import { isNewer } from "../shared/records.js";
import { loadGame, updateGame } from "../shared/store.js";
import { gettext } from "../shared/text.js";
import { betterWin, blankRecord, isRecord, listMoves, newsOf } from "./record.js";
import { render } from "./render.js";
import { freshState, resume } from "./state.js";

/** @import { PyramidRecord } from "./record.js" */
/** @import { State } from "./state.js" */

const { code = "", day = "", level = "", par, wins = "" } = find("#game").dataset;
const blank = blankRecord(code, day, level, Number(par));
let state = freshState(blank, wins.split("|").filter(Boolean).map(listMoves));
let isShown = false;

/** @type {((state: State, before: State | null) => void)[]} */
const watchers = [];
/** Every game that this tab has had on its table. */
const seen = new Set([""]);
/** Resolves to whether the latest change reached storage. */
let saving = Promise.resolve(true);
let warned = false;

export const current = () => state;
export const saved = () => saving;

/** @param {(typeof watchers)[0]} watcher Told of the game once it shows, and of every change. */
export function watch(watcher) {
  watchers.push(watcher);
  if (isShown) watcher(state, null);
}

/**
 * @template {unknown[]} Rest
 * @param {(state: State, ...rest: Rest) => State} verb
 * @param {Rest} rest
 */
export function act(verb, ...rest) {
  if (!isShown) return;
  const next = verb(state, ...rest);
  if (next.record === state.record) return put(next);
  const record = { ...next.record, updated: Math.max(Date.now(), state.record.updated + 1) };
  saving = save(record, state.record.rivals);
  put({ ...next, record });
}

/** @param {State} next */
function put(next) {
  const before = isShown ? state : null;
  [state, isShown] = [next, true];
  render(next, before);
  for (const watcher of watchers) watcher(next, before);
}

/** @param {string} words */
function warn(words) {
  if (!warned) notify("storage", words);
  warned = true;
}

const warnCannotSave = () =>
  warn(gettext("This browser cannot save your game: its storage is blocked or full."));

/** Takes up the stored game, which another tab or device may have moved on. */
export async function load() {
  const before = saving;
  const isStored = await before;
  const stored = await loadGame(blank.id).catch(() => null);
  if (stored === null) warnCannotSave();
  else if (isNewer(stored)) {
    warn(gettext("A newer version of this site saved this deal. Reload to go on saving."));
  } else if (stored !== undefined && !isRecord(stored)) {
    notify("damaged", gettext("This deal’s save was damaged, so it starts again."));
  }
  const knowsLess = saving !== before || !isStored || stored === null || isNewer(stored);
  if (isShown && knowsLess) return;
  const record = isRecord(stored) ? stored : blank;
  seen.add(record.attempt.moves);
  put(resume(state, record));
}

/**
 * What reached storage from elsewhere is kept: results, and a game that this tab has not seen.
 * @param {PyramidRecord} record
 * @param {PyramidRecord["rivals"]} offered The copies that it had before.
 */
async function save(record, offered) {
  seen.add(record.attempt.moves);
  const hasChosen = offered.length > record.rivals.length;
  let forked = false;
  /** @type {(stored: unknown, owe: import("../shared/store.js").Owe) => PyramidRecord | null} */
  function join(stored, owe) {
    if (isNewer(stored)) return null;
    for (const [event, proof] of newsOf(isRecord(stored) ? stored : blank, record)) {
      owe(["pyramid", level, day, event], proof);
    }
    if (!isRecord(stored)) return record;
    forked = !seen.has(stored.attempt.moves);
    return {
      ...record,
      par: record.par || stored.par,
      rivals: [...(hasChosen ? [] : stored.rivals), ...(forked ? [stored.attempt] : [])],
      best: betterWin(record.best, stored.best),
      onDay: record.onDay || stored.onDay,
    };
  }
  try {
    await updateGame(blank.id, join, record);
  } catch {
    warnCannotSave();
    return false;
  }
  if (forked) load();
  return true;
}
