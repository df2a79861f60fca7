// The progress page's streaks, tables and plots.

import { find, findAll } from "../shared/page.js";
import { gettext, ngettext } from "../shared/text.js";
import { dayNumber, numberedDay, ON_DAY, streaks } from "./marks.js";

/** @typedef {import("./totals.js").Totals} Totals */

const language = document.documentElement.lang;
const numbers = new Intl.NumberFormat(language);
const averages = new Intl.NumberFormat(language, {
  minimumFractionDigits: 1,
  maximumFractionDigits: 1,
  signDisplay: "exceptZero",
});
const weekdays = new Intl.DateTimeFormat(language, { weekday: "narrow", timeZone: "UTC" });

/**
 * @param {ParentNode} within
 * @param {string} name
 * @param {number | string} value
 */
function show(within, name, value) {
  const text = typeof value === "number" ? numbers.format(value) : value;
  find(`[data-figure="${name}"]`, within).textContent = text;
}

/**
 * @param {Totals} totals
 * @param {string} today
 */
export function showFigures(totals, today) {
  showStreak(totals, today);
  showAll(find("#daily-match"), streaks(totals.marks, "levelx", today));
  for (const row of findAll("[data-row]")) showRow(row, totals);
  showParPlot(totals);
}

/**
 * @param {HTMLElement} panel
 * @param {Record<string, number>} figures
 */
export function showAll(panel, figures) {
  for (const [name, value] of Object.entries(figures)) show(panel, name, value);
}

/**
 * @param {Totals} totals
 * @param {string} today
 */
function showStreak({ marks }, today) {
  const panel = find("#streak");
  const { current, best, days } = streaks(marks, "pyramid", today);
  showAll(panel, { current, best, days });
  show(panel, "unit", ngettext("day in a row", "days in a row", current));
  for (const [place, cell] of findAll(".week > *", panel).entries()) {
    const day = numberedDay(dayNumber(today) - 6 + place);
    cell.textContent = weekdays.format(Date.parse(day));
    cell.classList.toggle("kept", Boolean(marks[day] & ON_DAY.pyramid));
  }
  const safe = Boolean(marks[today] & ON_DAY.pyramid);
  let advice = gettext("Win any of today’s deals to start a streak.");
  if (current) advice = gettext("Win any of today’s deals to keep it going.");
  show(
    panel,
    "advice",
    safe ? gettext("Today is won. Come back tomorrow to keep it going.") : advice,
  );
  find("a", panel).hidden = safe;
}

/**
 * @param {HTMLElement} row
 * @param {Totals} totals
 */
function showRow(row, totals) {
  const count = (/** @type {string} */ name) => totals.count(`${row.dataset.row}.${name}`);
  const played = count("played");
  if (row.classList.contains("optional")) row.hidden = !played;
  for (const cell of findAll("[data-figure]", row)) {
    const name = cell.dataset.figure ?? "";
    if (name !== "over") show(row, name, played ? count(name) : "–");
    else if (!count("withPar")) show(row, name, "–");
    else show(row, name, averages.format(count("over") / count("withPar")));
  }
  row.style.setProperty("--won", String(count("won") / (played || 1)));
  row.style.setProperty("--clean", String(count("clean") / (played || 1)));
}

/** @param {Totals} totals */
function showParPlot({ count }) {
  const columns = findAll("#par li");
  const wins = columns.map(({ dataset }) => {
    let sum = 0;
    for (let over = Number(dataset.from); over <= Number(dataset.to); over++) {
      sum += count(`over.${over}`);
    }
    return sum;
  });
  const most = Math.max(...wins);
  for (const [place, column] of columns.entries()) {
    show(column, "wins", wins[place]);
    column.style.setProperty("--height", String(wins[place] / (most || 1)));
  }
}
