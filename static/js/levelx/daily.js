// A day's match: the first attempt if there is one, or else its first deal. The deal is asked for
// while the rest of the table's scripts are still arriving.

import { find } from "../shared/page.js";
import { loadGame } from "../shared/store.js";
import { dailyId, isRecord } from "./record.js";
import { request } from "./requests.js";

const day = String(find("h1 time").getAttribute("datetime"));
const stored = await loadGame(dailyId(day)).catch(() => undefined);
const dealing = isRecord(stored) ? null : request(String(find("#table").dataset.start), {});
const { beginMatch, resumeMatch, stop } = await import("./match.js");
if (isRecord(stored)) resumeMatch(stored);
else dealing?.then((first) => beginMatch(dailyId(day), day, first), stop);
