// What every admin page does to its forms and requests, so that nothing is lost or done twice.

import { notify } from "../shared/page.js";

const IMPATIENCE_MS = 5000;
const ENVELOPE_BYTES = 2000;

const notices = /** @type {HTMLElement} */ (document.getElementById("notices"));
let sentAt = -Infinity;

/** Logging in again, in another tab, changes the token that this page was given. */
const token = () => document.cookie.match(/\bcsrftoken=(\w+)/)?.[1];

/** @param {HTMLFormElement} form */
function tooMuchIn(form) {
  const data = new FormData(form);
  const withFiles = form.enctype === "multipart/form-data";
  const most = Number(withFiles ? notices.dataset.mostWithFiles : notices.dataset.most);
  // A browser sends each line break as two bytes.
  const parts = withFiles
    ? [...data.values()].map((part) => (part instanceof File ? part : part.replace(/\n/g, "\r\n")))
    : [String(new URLSearchParams(/** @type {any} */ (data)))];
  if (new Blob(parts).size + ENVELOPE_BYTES <= most) return "";
  return `That is too much to send at once: the limit is ${most / 2 ** 20} MB. Send it in parts.`;
}

// The second half of a double click can land on the next page's button.
document.addEventListener("click", (event) => {
  const button = /** @type {Element} */ (event.target).closest("button, [type=submit]");
  if (event.detail > 1 && button?.closest("form[method=post]")) event.preventDefault();
});

document.addEventListener("submit", (event) => {
  const form = /** @type {HTMLFormElement} */ (event.target);
  if (form.method !== "post" || event.defaultPrevented) return;
  const refusal = tooMuchIn(form);
  if (refusal) notify("form", refusal);
  if (refusal || event.timeStamp - sentAt < IMPATIENCE_MS) return event.preventDefault();
  sentAt = event.timeStamp;
  const field = form.csrfmiddlewaretoken;
  if (field) field.value = token() ?? field.value;
});

addEventListener("pageshow", () => {
  sentAt = -Infinity;
});

document.addEventListener("htmx:configRequest", (event) => {
  const { verb, headers } = /** @type {CustomEvent} */ (event).detail;
  if (verb === "get" && document.hidden) event.preventDefault();
  headers["X-CSRFToken"] = token();
});
