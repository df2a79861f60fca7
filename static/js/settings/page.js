// The settings page. Each choice takes effect and is saved at once.

import { find, notify } from "../shared/page.js";
import { gettext } from "../shared/text.js";

const form = /** @type {HTMLFormElement} */ (find("#settings"));
const root = document.documentElement;

function showSettings() {
  for (const input of form.querySelectorAll("input")) {
    input.checked = root.dataset[input.name] === input.value;
  }
}

form.onchange = () => {
  const chosen = Object.fromEntries(new FormData(form));
  Object.assign(root.dataset, chosen);
  try {
    localStorage.setItem("cardsite.settings", JSON.stringify({ v: 1, ...chosen }));
    dispatchEvent(new Event("storage"));
  } catch {
    notify("settings", gettext("This browser blocks storage, so settings cannot be saved."));
  }
};

// boot.js has heard of another tab's change first.
addEventListener("storage", showSettings);
addEventListener("pageshow", showSettings);
showSettings();

// Only some browsers let a page offer to install itself. The others get the instructions alone.
addEventListener("beforeinstallprompt", (/** @type {any} */ offer) => {
  const button = find("#install");
  button.hidden = false;
  button.onclick = () => {
    button.hidden = true;
    offer.prompt();
  };
});
