// The set-up form. It remembers the last table, and shows only the seats in use.

import { find, findAll } from "../shared/page.js";
import { Refused } from "./requests.js";
import { prefer, preferences } from "./saves.js";

const dialog = /** @type {HTMLDialogElement} */ (find("#setup"));
const form = /** @type {HTMLFormElement} */ (find("form", dialog));
const sitters = /** @type {HTMLSelectElement[]} */ (findAll("select", form));
const refusal = find(".refused", form);

/** @param {(choices: Record<string, string>) => Promise<void>} start */
export function openSetup(start) {
  const { setup } = preferences();
  for (const field of setup ? findAll("[name]", form) : []) {
    const input = /** @type {HTMLInputElement} */ (field);
    if (input.type === "checkbox") input.checked = input.name in Object(setup);
    else input.value = setup[input.name] ?? "";
  }
  tidy();
  dialog.showModal();

  form.onsubmit = async (submit) => {
    if (!submit.submitter?.matches(".primary")) return;
    submit.preventDefault();
    const choices = /** @type {Record<string, string>} */ (Object.fromEntries(new FormData(form)));
    prefer({ setup: choices });
    await start(choices).catch((error) => {
      if (!(error instanceof Refused)) throw error;
      refusal.textContent = error.message;
    });
  };
}

function tidy() {
  const lastUsed = sitters.findLastIndex(
    (sitter) => sitter.value || sitter === document.activeElement,
  );
  for (const [seat, sitter] of sitters.entries()) {
    const row = /** @type {HTMLElement} */ (sitter.parentElement);
    row.hidden = seat > Math.max(lastUsed, 1);
    find("input", row).hidden = sitter.value !== "person";
  }
  find("#add-seat").hidden = sitters.every((sitter) => sitter.value);
  refusal.textContent = "";
}

// A name's "change" comes only with the next press, and would move the button from under it.
form.oninput = tidy;
find("#add-seat").onclick = () => {
  const free = /** @type {HTMLSelectElement} */ (sitters.find((sitter) => !sitter.value));
  free.value = "steady";
  tidy();
  free.focus();
};
