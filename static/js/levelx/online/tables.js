// /levelx/tables/: making a table.

import { find } from "../../shared/page.js";
import { send } from "../../shared/requests.js";
import "./list.js";
import { askName } from "./naming.js";
import { keepSeat, newSecret } from "./saves.js";

const create = find("#create");
let secret = newSecret();

askName(async (name) => {
  create.setAttribute("hx-headers", JSON.stringify({ "X-Seat": secret }));
  const { json, words } = await send(create, { name });
  if (!json) return words;
  const isKept = await keepSeat(json.id, secret);
  location.assign(isKept ? json.url : `${json.url}#seat=${secret}`);
});

// Back to this page is for another table.
addEventListener("pageshow", ({ persisted }) => {
  if (persisted) secret = newSecret();
});
