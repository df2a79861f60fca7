// Marks the daily matches that the player has begun, won or lost.

import { dayStates, onProgressChanged } from "../progress/glance.js";
import { fitMonth } from "../shared/month.js";
import { find, findAll } from "../shared/page.js";
import { gettext } from "../shared/text.js";

const STATES = { won: gettext("won"), lost: gettext("lost"), begun: gettext("begun") };

async function markDays() {
  const states = await dayStates(fitMonth());
  for (const cell of findAll("[data-date]")) {
    const link = find(".mark", cell);
    const state = states[String(cell.dataset.date)]?.levelx;
    link.dataset.name ??= String(link.ariaLabel);
    link.dataset.state = state ?? "";
    link.ariaLabel = state ? `${link.dataset.name}, ${STATES[state]}` : link.dataset.name;
  }
}

markDays();
onProgressChanged(markDays);
