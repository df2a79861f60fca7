// The progress page's streaks, tables and plots.

import { find, findAll } from "../shared/page.js";
import { gettext, ngettext } from "../shared/text.js";
import { dayNumber, numberedDay, ON_DAY, streaks, WON } from "./marks.js";

/** @typedef {import("./totals.js").Totals} Totals */

const language = document.documentElement.lang;
const numbers = new Intl.NumberFormat(language, { maximumFractionDigits: 1 });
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
  showMatchStreak(totals, today);
  for (const row of findAll("[data-row]")) showRow(row, totals);
  showParPlot(totals);
}

/**
 * @param {Totals} totals
 * @param {string} today
 */
function showStreak({ marks }, today) {
  const panel = find("#streak");
  const { current, best } = streaks(marks, "pyramid", today);
  const pyramidWins = WON.easy | WON.medium | WON.hard | WON.expert | ON_DAY.pyramid;
  show(panel, "current", current);
  show(panel, "unit", ngettext("day in a row", "days in a row", current));
  show(panel, "best", best);
  show(panel, "days", Object.values(marks).filter((mark) => mark & pyramidWins).length);
  for (const [place, cell] of findAll(".week > *", panel).entries()) {
    const day = numberedDay(dayNumber(today) - 6 + place);
    cell.textContent = weekdays.format(Date.parse(day));
    cell.classList.toggle("kept", Boolean(marks[day] & ON_DAY.pyramid));
  }
  const safe = Boolean(marks[today] & ON_DAY.pyramid);
  let advice = gettext("Win any of today's deals to start a streak.");
  if (current) advice = gettext("Win any of today's deals to keep it going.");
  show(panel, "advice", safe ? gettext("Today is in the bag.") : advice);
  find("a", panel).hidden = safe;
}

/**
 * @param {Totals} totals
 * @param {string} today
 */
function showMatchStreak({ marks }, today) {
  const panel = find("#levelx");
  const { current, best } = streaks(marks, "levelx", today);
  show(panel, "current", current);
  show(panel, "best", best);
  show(panel, "days", Object.values(marks).filter((mark) => mark & WON.levelx).length);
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
    else show(row, name, `+${numbers.format(count("over") / count("withPar"))}`);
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
  find("#par").hidden = most === 0;
  for (const [place, column] of columns.entries()) {
    show(column, "wins", wins[place]);
    column.style.setProperty("--height", String(wins[place] / (most || 1)));
  }
}
