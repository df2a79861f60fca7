// Offers the site in the browser's own language, in that language's words.

import { find, notify } from "./page.js";

/**
 * @param {string} language
 * @param {() => void} accept
 */
export async function offerLanguage(language, accept) {
  const { text, accept: label } = await (await fetch(`/${language}/language.json`)).json();
  notify("language", text, { label, act: accept });
  find('.notice[data-topic="language"]').lang = language;
}
