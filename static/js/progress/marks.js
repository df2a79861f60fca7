// What happened on a day, as the bits of one number. Two accounts of a day merge by `|`.
// The low seven bits are stored in summaries and their links, so they must keep their meaning.

export const LEVELS = /** @type {const} */ (["easy", "medium", "hard", "expert"]);
/** A day's five games: a Pyramid deal at each level, and Level X's match. */
export const DAILIES = /** @type {const} */ ([...LEVELS, "levelx"]);

/**
 * @typedef {typeof DAILIES[number]} Daily
 * @typedef {Record<string, number>} Marks By day.
 */

export const WON = { easy: 1, medium: 2, hard: 4, expert: 8, levelx: 16 };
/** A win that was begun on its own day. */
export const ON_DAY = { pyramid: 32, levelx: 64 };
const ANY_WIN = {
  pyramid: WON.easy | WON.medium | WON.hard | WON.expert | ON_DAY.pyramid,
  levelx: WON.levelx | ON_DAY.levelx,
};
export const SUMMARY_BITS = 127;
export const BEGUN = { easy: 128, medium: 256, hard: 512, expert: 1024, levelx: 2048 };
export const MATCH_LOST = 4096;

/** @param {Marks[]} accounts */
export function joinMarks(accounts) {
  /** @type {Marks} */
  const joined = {};
  for (const marks of accounts) for (const day in marks) joined[day] |= marks[day];
  return joined;
}

const DAY_MS = 86_400_000;

/** @param {string} day */
export const dayNumber = (day) => Date.parse(day) / DAY_MS;

/** @param {number} number */
export const numberedDay = (number) => new Date(number * DAY_MS).toISOString().slice(0, 10);

/** @param {unknown} day */
export const isDay = (day) =>
  typeof day === "string" &&
  /^2\d{3}-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])$/.test(day) &&
  (day.slice(8) <= "28" || numberedDay(dayNumber(day)) === day);

/**
 * The current and the best streak, and how many days have a win.
 * A streak is current until a whole day has passed without adding to it.
 * @param {Marks} marks
 * @param {keyof typeof ON_DAY} game
 * @param {string} today
 */
export function streaks(marks, game, today) {
  const kept = Object.keys(marks).filter((day) => marks[day] & ON_DAY[game]);
  const yesterday = dayNumber(today) - 1;
  let [current, best, run, last] = [0, 0, 0, Number.NaN];
  for (const day of kept.sort().map(dayNumber)) {
    run = day === last + 1 ? run + 1 : 1;
    last = day;
    best = Math.max(best, run);
    // Someone who has flown west may have won tomorrow's deal already.
    if (day >= yesterday && day <= yesterday + 2) current = run;
  }
  const days = Object.values(marks).filter((mark) => mark & ANY_WIN[game]).length;
  return { current, best, days };
}
