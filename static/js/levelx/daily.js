// A day's match: the first attempt if there is one, or else the deal that came with the page. That
// is drawn and laid out unseen while the rest of the table's scripts are still arriving.

import { find } from "../shared/page.js";
import { loadGame } from "../shared/store.js";
import { paintCards } from "./cards.js";
import { dailyId, isRecord } from "./record.js";

const day = String(find("h1 time").getAttribute("datetime"));
const first = find("#board");
paintCards(first);
const stored = await loadGame(dailyId(day)).catch(() => undefined);
const { beginMatch, resumeMatch } = await import("./match.js");
first.replaceWith(Object.assign(document.createElement("div"), { id: "board" }));
if (isRecord(stored)) resumeMatch(stored);
else beginMatch(dailyId(day), day, first);
