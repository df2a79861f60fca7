// A password is typed only once, so the player can look at it.

import { find, findAll } from "../shared/page.js";

for (const tick of /** @type {HTMLInputElement[]} */ (findAll("[data-shows]"))) {
  const field = find(`#${tick.dataset.shows}`);
  tick.onchange = () => field.setAttribute("type", tick.checked ? "text" : "password");
}
