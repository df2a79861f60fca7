// The progress page.

import { localDay, onNewDay } from "../shared/days.js";
import { late } from "../shared/late.js";
import { find } from "../shared/page.js";
import { fill, ngettext } from "../shared/text.js";
import { onProgressChanged } from "./changes.js";
import { showFigures } from "./figures.js";
import { showHeatMap } from "./heatmap.js";
import { readLedger } from "./ledger.js";
import { addUp } from "./totals.js";

async function show() {
  const sheets = await readLedger().catch(() => null);
  const totals = addUp(sheets ?? []);
  const today = localDay();
  const hasPlayed = totals.count("games") > 0 || Object.keys(totals.marks).length > 0;
  const damaged = totals.count("damaged");
  find("#blocked").hidden = sheets !== null;
  find("#empty").hidden = hasPlayed;
  find("#results").hidden = !hasPlayed;
  find("#damaged").hidden = damaged === 0;
  find("#damaged").textContent = fill(
    ngettext(
      "%(count)s saved game cannot be read, and is left out.",
      "%(count)s saved games cannot be read, and are left out.",
      damaged,
    ),
    { count: damaged },
  );
  showFigures(totals, today);
  showHeatMap(totals.marks, today);
}

onProgressChanged(show);
onNewDay(show);
await show();
performance.mark("progress shown");

// The rest of the page lies below the figures, so it does not hold them up.
const moving = await late(() => import("./moving.js"));
find("#move").hidden = !moving || !find("#blocked").hidden;
if (location.hash === "#move") find("#move").scrollIntoView();
