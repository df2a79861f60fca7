// Asking the server. Any request may be repeated, so one that fails is sent until it gets through.

import { htmxArrived } from "../shared/late.js";
import { clearNotice, notify } from "../shared/page.js";
import { gettext } from "../shared/text.js";
import { paintCards } from "./cards.js";

const FIRST_RETRY_MS = 500;
const LAST_RETRY_MS = 8000;

/** The server will not do it, and its message says why. */
export class Refused extends Error {}

/**
 * @param {string} url
 * @param {Record<string, string>} values
 * @returns {Promise<XMLHttpRequest | undefined>}
 */
async function attempt(url, values) {
  // htmx runs one request at a time for each source, so each gets its own.
  const source = document.body.appendChild(document.createElement("span"));
  source.hidden = true;
  /** @type {XMLHttpRequest | undefined} */
  let answer;
  const handler = (/** @type {Element} */ _, /** @type {{xhr: XMLHttpRequest}} */ { xhr }) => {
    answer = xhr;
  };
  await window.htmx.ajax("POST", url, { source, values, handler }).catch(() => {});
  source.remove();
  return answer;
}

/**
 * @param {string} url
 * @param {Record<string, string>} values
 * @returns {Promise<HTMLElement>} The reply with its cards drawn, not yet on the page.
 */
export async function request(url, values) {
  await htmxArrived;
  for (let wait = FIRST_RETRY_MS; ; wait = Math.min(wait * 2, LAST_RETRY_MS)) {
    const answer = await attempt(url, values);
    if (answer && answer.status >= 400 && answer.status < 500 && answer.status !== 429) {
      clearNotice("network");
      const isOurs = answer.getResponseHeader("Content-Type")?.startsWith("text/plain");
      throw new Refused(isOurs ? answer.responseText : gettext("The site refused this match."));
    }
    const holder = document.createElement("template");
    holder.innerHTML = answer?.status === 200 ? answer.responseText : "";
    // A wireless network's sign-in page can answer in the site's place.
    const reply = holder.content.querySelector("#board, .replayed");
    if (reply instanceof HTMLElement) {
      clearNotice("network");
      paintCards(document.adoptNode(reply));
      return reply;
    }
    if (wait === FIRST_RETRY_MS) {
      notify("network", gettext("No connection. Your match goes on as soon as it is back."));
    }
    await new Promise((resolve) => {
      window.ononline = resolve;
      setTimeout(resolve, wait);
    });
  }
}
