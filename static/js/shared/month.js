// Fits an archive's calendar to the player's own date.

import { localDay } from "./days.js";
import { find, findAll } from "./page.js";

/** Closes the days that have not begun here yet, and returns the month on show. */
export function fitMonth() {
  const today = localDay();
  const month = find(".month").dataset.month ?? "";
  // Around the turn of a month, the site's month may not be the player's.
  if (!location.search && month !== today.slice(0, 7)) {
    const towards = find(".months").querySelector(`[rel=${month < today ? "next" : "prev"}]`);
    if (towards instanceof HTMLAnchorElement) location.replace(towards.href);
  }
  for (const cell of findAll("[data-date]")) {
    const day = cell.dataset.date ?? "";
    cell.classList.toggle("closed", day > today);
    cell.ariaCurrent = day === today ? "date" : null;
  }
  for (const link of findAll("[data-from]")) link.hidden = (link.dataset.from ?? "") > today;
  return month;
}
