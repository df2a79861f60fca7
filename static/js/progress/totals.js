// The whole ledger, added up.

import { BEGUN, joinMarks, LEVELS, WON } from "./marks.js";

/**
 * @typedef {object} Totals
 * @property {import("./marks.js").Marks} marks
 * @property {(name: string) => number} count Of the names that sheet.js counts under.
 */

/**
 * @param {import("./sheet.js").Sheet[]} sheets
 * @returns {Totals}
 */
export function addUp(sheets) {
  /** @type {Record<string, number>} */
  const counts = {};
  /** @type {(name: string, amount: number) => void} */
  const add = (name, amount) => {
    counts[name] = (counts[name] ?? 0) + amount;
  };
  for (const sheet of sheets) for (const name in sheet.counts) add(name, sheet.counts[name]);

  // A win that only a summary tells of counts too, but once its game arrives it is not doubled.
  const played = joinMarks(sheets.map((sheet) => sheet.days));
  const told = joinMarks(sheets.map((sheet) => sheet.told));
  for (const day in told) {
    for (const level of LEVELS) {
      if (!(told[day] & WON[level]) || played[day] & WON[level]) continue;
      add(`${level}.won`, 1);
      if (!(played[day] & BEGUN[level])) add(`${level}.played`, 1);
    }
  }
  return { marks: joinMarks([played, told]), count: (name) => counts[name] ?? 0 };
}
