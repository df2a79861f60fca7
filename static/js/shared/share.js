// Sharing a few lines and a link.

import { flash } from "./page.js";
import { gettext } from "./text.js";

/**
 * By the share sheet on a phone, and by the clipboard elsewhere. Call it straight from a click:
 * browsers allow neither later.
 * @param {{title: string, text: string, url: string}} result The address may be relative.
 */
export async function shareResult({ title, text, url }) {
  const lines = `${text}\n${new URL(url, location.href)}`.trim();
  if (navigator.share && matchMedia("(pointer: coarse)").matches) {
    try {
      // The link goes in the text, since many apps drop the text when they are given both.
      return await navigator.share({ title, text: lines });
    } catch (error) {
      if (error instanceof DOMException && error.name === "AbortError") return;
    }
  }
  await copyText(lines);
}

/** @param {string} lines */
export async function copyText(lines) {
  try {
    await navigator.clipboard.writeText(lines);
  } catch {
    prompt(gettext("Copy this to share it:"), lines.replaceAll("\n", " · "));
    return;
  }
  const copied = gettext("Copied. Paste it wherever you like.");
  // Behind a modal dialog a banner can be neither reached nor heard.
  const dialog = document.querySelector("dialog:modal");
  if (dialog) tellInside(dialog, copied);
  else flash(copied);
}

/**
 * @param {Element} dialog
 * @param {string} words
 */
function tellInside(dialog, words) {
  const line = document.createElement("p");
  line.role = "alert";
  line.className = "soft shared";
  line.textContent = words;
  dialog.querySelector(".shared")?.remove();
  dialog.append(line);
  dialog.addEventListener("close", () => line.remove(), { once: true });
}
