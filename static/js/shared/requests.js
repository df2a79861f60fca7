// Waiting, deadlines, retries and the notice, for every request that a template declares.
// A request may be sent again, so none may do harm twice.

import { find, notify } from "./page.js";
import { gettext } from "./text.js";

/**
 * @typedef {object} Reply
 * @property {"ok" | "refused" | "offline" | "fault" | "busy" | "dropped"} outcome
 * @property {string} words For the player, unless it is ok or dropped.
 * @property {any} [json]
 * @property {XMLHttpRequest} [xhr]
 */

/**
 * What an element wants of the site, over however many tries.
 * @typedef {object} Errand
 * @property {Record<string, string | number>} [values]
 * @property {(reply: Reply) => void} [resolve] Absent if htmx's own trigger began it.
 * @property {(reply: Reply) => void} [onFailure] Told of each try that is to be repeated.
 * @property {number} tries
 * @property {Reply["outcome"]} [outcome] Of its last try.
 * @property {number} [timer]
 * @property {() => void} [retry] Present between tries.
 */

const FIRST_RETRY_MS = 500;
const LAST_RETRY_MS = 8000;

/** @type {Map<HTMLElement, Errand>} */
const errands = new Map();
/** The server sends no inline style, so a style is always the browser's own. */
const kept = new Set(["style", "data-dragged", "data-waiting"]);
let told = "";

const loaded = new Promise((resolve) => {
  if (document.readyState === "complete") resolve(null);
  else addEventListener("load", resolve);
});

const parsed = new Promise((resolve) => {
  if (window.Idiomorph) resolve(null);
  addEventListener("DOMContentLoaded", resolve);
  loaded.then(resolve);
}).then(setUp);
/** @type {Promise<void> | null} */
let arriving = null;
let hasHtmx = false;

function setUp() {
  arriving = null;
  if (!window.htmx || !window.Idiomorph) return;
  hasHtmx = true;
  document.body.setAttribute("hx-ext", "morph");
  const { callbacks } = window.Idiomorph.defaults;
  callbacks.beforeAttributeUpdated = (name, element) =>
    !kept.has(name) && !(name === "value" && element === document.activeElement);
  callbacks.beforeNodeMorphed = (old, next) =>
    !(old.id && old.id === next.id && old.dataset.keep === "" && next.dataset.keep === "");
}

/** @param {string} source */
const addScript = (source) =>
  new Promise((onload, onerror) => {
    const script = Object.assign(document.createElement("script"), { onload, onerror });
    document.head.appendChild(Object.assign(script, { src: source })).remove();
  });

/** A page that can begin without htmx leaves it until the first request. */
async function loadHtmx() {
  const { htmx = "", morph = "" } = find("[name=htmx-config]").dataset;
  // Added any earlier, htmx would wait for an event that has passed.
  await loaded;
  if (!window.htmx) await addScript(htmx);
  await addScript(morph);
}

/**
 * No morph touches these attributes, nor an element that has an id and `data-keep` on both sides.
 * @param {string[]} attributes
 */
export function keepThroughMorph(...attributes) {
  for (const name of attributes) kept.add(name);
}

/**
 * Makes the request that an element declares with `hx-trigger="send"`. It is tried until it is
 * answered, or once if the element has `data-once`. A later call drops it.
 * @param {HTMLElement} element
 * @param {Errand["values"]} [values]
 * @param {Errand["onFailure"]} [onFailure]
 * @returns {Promise<Reply>} Once the reply has been swapped in. It never rejects.
 */
export function send(element, values, onFailure) {
  return new Promise((resolve) => {
    const errand = begin(element, { values, resolve, onFailure, tries: 0 });
    (async function dispatch() {
      await parsed;
      if (!hasHtmx) {
        arriving ??= loadHtmx().then(setUp, setUp);
        await Promise.race([arriving, new Promise((late) => setTimeout(late, LAST_RETRY_MS))]);
      }
      if (errands.get(element) !== errand) return;
      if (!hasHtmx) return conclude(element, errand, offline(element), dispatch);
      // Processing it again would make htmx forget the request that is out.
      if (!element.classList.contains("htmx-request")) window.htmx.process(element);
      element.dispatchEvent(new CustomEvent("send", { detail: { errand } }));
    })();
  });
}

/** @param {HTMLElement} element Its request is not tried again, nor its reply swapped in. */
export const cancel = (element) => end(element, { outcome: "dropped", words: "" });

/**
 * @param {HTMLElement} element
 * @param {Errand} errand
 */
function begin(element, errand) {
  cancel(element);
  errands.set(element, errand);
  element.dataset.waiting = "";
  return errand;
}

/**
 * @param {HTMLElement} element
 * @param {Reply} reply
 */
function end(element, reply) {
  const errand = errands.get(element);
  errands.delete(element);
  delete element.dataset.waiting;
  clearTimeout(errand?.timer);
  errand?.resolve?.(reply);
}

/** @param {string} words Said once, so that a dismissed notice stays away. Empty clears it. */
function tell(words) {
  if (words === told) return;
  told = words;
  notify("network", words);
}

/**
 * @param {HTMLElement} element
 * @returns {Reply}
 */
const offline = (element) => ({
  outcome: "offline",
  words:
    element.closest("[data-offline]")?.getAttribute("data-offline") ??
    gettext("No connection. Nothing is lost."),
});

/**
 * A wireless network's sign-in page or a proxy can answer in the site's place. Ours is JSON, a
 * refusal in plain text, an order to htmx, or HTML that holds the target's id.
 * @param {XMLHttpRequest} xhr
 * @param {HTMLElement} element
 * @param {Element} target
 * @returns {Reply}
 */
function judge(xhr, element, target) {
  const { status, responseText: text } = xhr;
  const type = xhr.getResponseHeader("Content-Type") ?? "";
  /** @type {(outcome: Reply["outcome"], words?: string) => Reply} */
  const reply = (outcome, words = "") => ({ outcome, words, xhr });

  if ([408, 429].includes(status) || (status === 503 && xhr.getResponseHeader("Retry-After"))) {
    return reply("busy", gettext("The site is busy just now. Nothing is lost."));
  }
  if (status >= 400 && status < 500 && type.startsWith("text/plain")) return reply("refused", text);
  if (status >= 200 && status < 500) {
    const isOrder = /^hx-(redirect|refresh|retarget):/im.test(xhr.getAllResponseHeaders());
    const isStrayPage = /<(html|body)\b/i.test(text) && !element.closest("[hx-select]");
    const fits = !isStrayPage && target.id !== "" && text.includes(` id="${target.id}"`);
    if (status === 204 || isOrder || fits) return reply("ok");
    try {
      if (status < 300 && type.includes("json")) return { ...reply("ok"), json: JSON.parse(text) };
    } catch {
      // Cut short on its way.
    }
  }
  if (status >= 400 && status !== 511) {
    return reply("fault", gettext("The site has a fault just now. Nothing is lost."));
  }
  return offline(element);
}

/**
 * Ends an errand after a try, or plans the next.
 * @param {HTMLElement} element
 * @param {Errand} errand
 * @param {Reply} reply
 * @param {() => void} tryAgain
 */
function conclude(element, errand, reply, tryAgain) {
  const isAnswered = reply.outcome === "ok" || reply.outcome === "refused";
  if (isAnswered) tell("");
  if (isAnswered || "once" in element.dataset) {
    if (!errand.resolve) tell(reply.words);
    return end(element, reply);
  }
  if (reply.outcome !== errand.outcome || !told) tell(reply.words);
  errand.outcome = reply.outcome;

  function retry() {
    clearTimeout(errand.timer);
    errand.retry = undefined;
    if (element.isConnected) tryAgain();
    else cancel(element);
  }
  const after = reply.xhr?.getResponseHeader("Retry-After") ?? "";
  const asked = Number(after) * 1000 || Date.parse(after) - Date.now() || 0;
  const pause = Math.min(FIRST_RETRY_MS * 2 ** errand.tries++, LAST_RETRY_MS);
  errand.timer = setTimeout(retry, Math.max(asked, pause));
  if (reply.outcome !== "busy") errand.retry = retry;
  errand.onFailure?.(reply);
}

document.addEventListener("htmx:configRequest", (event) => {
  const config = /** @type {CustomEvent} */ (event).detail;
  config.errand = config.triggeringEvent?.detail?.errand;
  if (config.errand && errands.get(config.elt) !== config.errand) event.preventDefault();
  Object.assign(config.parameters, config.errand?.values);
});

document.addEventListener("htmx:beforeSend", (event) => {
  const { elt: element, xhr, target, requestConfig } = /** @type {CustomEvent} */ (event).detail;
  /** @type {Errand} */
  const errand = requestConfig.errand ?? begin(element, { tries: 0 });
  const isWanted = () => errands.get(element) === errand;

  /** @param {Event} loading */
  function vet(loading) {
    if (/** @type {CustomEvent} */ (loading).detail.xhr !== xhr) return;
    const { outcome, json } = judge(xhr, element, target);
    if (!isWanted() || outcome !== "ok" || json !== undefined) loading.preventDefault();
  }

  function tryAgain() {
    const { verb, path, formData: values } = requestConfig;
    const event = new CustomEvent("send", { detail: { errand } });
    window.htmx.ajax(verb, path, { source: element, event, values }).catch(() => {});
  }

  element.addEventListener("htmx:beforeOnLoad", vet);
  xhr.addEventListener("abort", () => isWanted() && cancel(element));
  xhr.addEventListener("loadend", () => {
    element.removeEventListener("htmx:beforeOnLoad", vet);
    if (isWanted()) conclude(element, errand, judge(xhr, element, target), tryAgain);
  });
});

addEventListener("online", () => {
  for (const errand of errands.values()) errand.retry?.();
});
