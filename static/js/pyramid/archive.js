// Marks the calendar's deals as won or begun, from this browser's own storage.

import { dayStates, onProgressChanged } from "../progress/glance.js";
import { onNewDay } from "../shared/days.js";
import { fitMonth } from "../shared/month.js";
import { findAll } from "../shared/page.js";
import { gettext } from "../shared/text.js";

/** @type {Record<string, string>} */
const STATES = { won: gettext("won"), begun: gettext("begun") };

async function mark() {
  /** @type {Record<string, Record<string, string | undefined> | undefined>} */
  const days = await dayStates(fitMonth());
  for (const cell of findAll("[data-date]")) {
    for (const link of findAll("a", cell)) {
      const state = days[cell.dataset.date ?? ""]?.[link.dataset.level ?? ""] ?? "";
      link.dataset.name ??= link.ariaLabel ?? "";
      link.dataset.state = state;
      link.ariaLabel = state ? `${link.dataset.name}, ${STATES[state]}` : link.dataset.name;
    }
  }
}

mark();
onNewDay(mark);
onProgressChanged(mark);
