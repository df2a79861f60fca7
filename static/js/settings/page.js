// The settings page. Each choice takes effect and is saved at once.

import { find, notify } from "../shared/page.js";
import { play } from "../shared/sounds.js";
import { gettext } from "../shared/text.js";

const form = /** @type {HTMLFormElement} */ (find("#settings"));
const root = document.documentElement;

function showSettings() {
  for (const input of form.querySelectorAll("input")) {
    input.checked = root.dataset[input.name] === input.value;
  }
}

form.onchange = ({ target }) => {
  const { name, value } = /** @type {HTMLInputElement} */ (target);
  if (!window.chooseSetting(name, value)) {
    notify("settings", gettext("This browser blocks storage, so settings cannot be saved."));
  }
  // A sample of what was just turned on.
  if (value === "on" && (name === "sound" || name === "vibration")) {
    play("pair", name === "sound", name === "vibration");
  }
};

addEventListener("settings", showSettings);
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
