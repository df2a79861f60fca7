// A year of days, month by month: the more of a day's five games were won, the stronger its colour.

import { find } from "../shared/page.js";
import { fill, gettext } from "../shared/text.js";
import { DAILIES, ON_DAY, WON } from "./marks.js";

/** @typedef {import("./marks.js").Marks} Marks */

const language = document.documentElement.lang;
const shortMonths = new Intl.DateTimeFormat(language, { month: "short", timeZone: "UTC" });
const longMonths = new Intl.DateTimeFormat(language, {
  month: "long",
  year: "numeric",
  timeZone: "UTC",
});

let yearsBack = 0;

/**
 * @param {Marks} marks
 * @param {string} today
 */
export function showHeatMap(marks, today) {
  const [year, month] = today.split("-").map(Number);
  const months = Array.from(
    { length: 12 },
    (_, place) => new Date(Date.UTC(year - yearsBack, month - 12 + place)),
  );
  find("#year .months-of-year").replaceChildren(
    ...months.map((first) => draw(first, marks, today)),
  );
  find("#year h2").textContent = yearsBack
    ? `${longMonths.format(months[0])} – ${longMonths.format(months[11])}`
    : gettext("The past year");

  const hasEarlier = Object.keys(marks).some((day) => day < isoDay(months[0]));
  find("#year .buttons").hidden = !hasEarlier && yearsBack === 0;
  /** @type {(selector: string, step: number, possible: boolean) => void} */
  const wire = (selector, step, possible) => {
    find(selector).ariaDisabled = String(!possible);
    find(selector).onclick = () => {
      if (possible) yearsBack += step;
      showHeatMap(marks, today);
    };
  };
  wire("#earlier", 1, hasEarlier);
  wire("#later", -1, yearsBack > 0);
}

/** @param {Date} date */
const isoDay = (date) => date.toISOString().slice(0, 10);

/**
 * @param {Date} first
 * @param {Marks} marks
 * @param {string} today
 */
function draw(first, marks, today) {
  const month = isoDay(first).slice(0, 8);
  const length = new Date(
    Date.UTC(first.getUTCFullYear(), first.getUTCMonth() + 1, 0),
  ).getUTCDate();
  const grid = document.createElement("div");
  let [daysWon, allWins] = [0, 0];
  for (let number = 1; number <= length; number++) {
    const day = month + String(number).padStart(2, "0");
    const mark = marks[day] ?? 0;
    const onDay = mark & (ON_DAY.pyramid | ON_DAY.levelx);
    const wins = DAILIES.filter((daily) => mark & WON[daily]).length || Number(onDay > 0);
    const cell = grid.appendChild(document.createElement("i"));
    cell.title = day;
    if (wins) cell.dataset.wins = String(wins);
    if (wins && !onDay) cell.className = "late";
    if (day >= today) cell.classList.add(day === today ? "today" : "future");
    // Weeks start on Monday, as in the archive.
    if (number === 1) cell.style.gridColumnStart = String(first.getUTCDay() || 7);
    daysWon += Number(wins > 0);
    allWins += wins;
  }
  const figure = document.createElement("div");
  figure.role = "img";
  figure.ariaLabel = fill(gettext("%(month)s. Days with a win: %(days)s. Wins: %(wins)s."), {
    month: longMonths.format(first),
    days: daysWon,
    wins: allWins,
  });
  figure.append(shortMonths.format(first), grid);
  return figure;
}
