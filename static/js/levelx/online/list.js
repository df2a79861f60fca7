// This browser's tables, on the home page and on /levelx/tables/.

import { find, findAll } from "../../shared/page.js";
import { send } from "../../shared/requests.js";
import { onGameChanged } from "../../shared/store.js";
import { SEAT } from "./records.js";
import { forgetSeat, keepResults, loadSeats } from "./saves.js";

// As many as the server answers for.
const MOST = 60;
const REFRESH_MS = 30_000;

const section = find("#my-tables");

async function refresh() {
  const held = document.hidden ? [] : (await loadSeats()).slice(0, MOST);
  if (!held.length) return;
  const header = held.map(({ table, secret }) => `${table}:${secret}`).join(",");
  section.setAttribute("hx-headers", JSON.stringify({ "X-Seat": header }));
  if ((await send(section)).outcome !== "ok") return;
  const rows = findAll("li", section);
  section.hidden = !rows.length;
  for (const row of rows) keepResults(row.dataset.results);
  for (const { table, secret } of held) {
    if (!rows.some((row) => row.dataset.tableId === table)) forgetSeat(table, secret);
  }
}

refresh();
setInterval(refresh, REFRESH_MS);
document.addEventListener("visibilitychange", refresh);
onGameChanged((id) => id.startsWith(SEAT) && refresh());
