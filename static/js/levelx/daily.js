// A day's match: the first attempt if there is one, or else its first deal.

import "./controls.js";
import { find } from "../shared/page.js";
import { table } from "./board.js";
import { openTable, stop } from "./match.js";
import { dailyId, isRecord } from "./record.js";
import { request } from "./requests.js";
import { adopt, beginRecord, loadRecord } from "./saves.js";

const day = String(find("h1 time").getAttribute("datetime"));
const stored = await loadRecord(dailyId(day));
if (isRecord(stored)) {
  adopt(stored);
  openTable();
} else {
  beginRecord(dailyId(day), day);
  request(String(table.dataset.start), {}).then(openTable, stop);
}
