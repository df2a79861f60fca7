// The form that asks for a name, before a table is made or joined.

import { find } from "../../shared/page.js";
import { prefer, preferences } from "../preferences.js";

/** @param {(name: string) => Promise<string | void>} submit Resolves with any refusal. */
export function askName(submit) {
  const field = /** @type {HTMLInputElement} */ (find("#name"));
  const form = /** @type {HTMLFormElement} */ (field.form);
  const button = /** @type {HTMLButtonElement} */ (find("button", form));
  field.value ||= preferences().name ?? "";
  button.disabled = false;
  form.onsubmit = async (event) => {
    event.preventDefault();
    if (form.ariaBusy) return;
    form.ariaBusy = "true";
    prefer({ name: field.value });
    const refusal = await submit(field.value);
    form.ariaBusy = null;
    find("#refused").textContent = refusal ?? "";
    if (refusal) field.focus();
  };
}
