// What the home page, the archives and the result panels ask about a player's progress. Blocked
// storage reads as no progress.

import { readLedger } from "./ledger.js";
import { BEGUN, DAILIES, joinMarks, MATCH_LOST, streaks, WON } from "./marks.js";

export { onProgressChanged } from "./changes.js";

const sheets = () => readLedger().catch(() => []);
const marks = async () => joinMarks((await sheets()).flatMap((sheet) => [sheet.days, sheet.told]));

/**
 * @param {string} today
 * @param {"pyramid" | "levelx"} [game]
 */
export const currentStreak = async (today, game = "pyramid") =>
  streaks(await marks(), game, today).current;

/** Deals begun and not yet won, and matches not yet over, the most recent first. */
export const unfinishedGames = async () =>
  (await sheets())
    .flatMap((sheet) => sheet.unfinished)
    .sort((one, other) => other.updated - one.updated);

/**
 * Such as `{"2026-03-01": {easy: "won", levelx: "begun"}}`. What was never played is left out.
 * Only a match can be lost for good.
 * @param {string} prefix A day or a month.
 */
export async function dayStates(prefix) {
  /** @type {Record<string, Partial<Record<import("./marks.js").Daily, "won" | "lost" | "begun">>>} */
  const states = {};
  for (const [day, mark] of Object.entries(await marks())) {
    if (!day.startsWith(prefix)) continue;
    states[day] = {};
    for (const daily of DAILIES) {
      if (mark & WON[daily]) states[day][daily] = "won";
      else if (daily === "levelx" && mark & MATCH_LOST) states[day][daily] = "lost";
      else if (mark & BEGUN[daily]) states[day][daily] = "begun";
    }
  }
  return states;
}
