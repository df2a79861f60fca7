// What every account form does.

import { find, findAll } from "../shared/page.js";

const PATIENCE_MS = 20_000;

// A password is typed only once, so the player can look at it.
for (const tick of /** @type {HTMLInputElement[]} */ (findAll("[data-shows]"))) {
  const field = find(`#${tick.dataset.shows}`);
  tick.onchange = () => field.setAttribute("type", tick.checked ? "text" : "password");
}

// A second tap would drop the first one's reply, and be told that the deed cannot be done.
const button = find(".account form button");
const free = () => button.removeAttribute("aria-disabled");
find(".account form").onsubmit = (event) => {
  if (button.hasAttribute("aria-disabled")) return event.preventDefault();
  button.setAttribute("aria-disabled", "true");
  setTimeout(free, PATIENCE_MS);
};
addEventListener("pageshow", free);
