// Drawing the player's attention: to their turn, to the clock, and to what others say.

import { announce, find, findAll, notify } from "../../shared/page.js";
import { cue } from "../../shared/settings.js";
import { gettext } from "../../shared/text.js";
import { prefer, preferences } from "../preferences.js";

const BUBBLE_MS = 3500;
const LAST_SECONDS = 10;

const title = document.title;
const [clock, toggle] = [find("#clock"), find("[data-online=notify]")];
let [wasMyTurn, ticking] = [false, 0];
/** @type {Notification | undefined} */
let notification;

const mayNotify = () =>
  "Notification" in window && Notification.permission === "granted" && !!preferences().notify;
toggle.hidden = !("Notification" in window);
toggle.setAttribute("aria-pressed", String(mayNotify()));

export async function toggleNotifying() {
  const isWanted = !mayNotify();
  if (isWanted && (await Notification.requestPermission()) !== "granted") {
    notify("table", gettext("This browser does not allow notifications from this site."));
  }
  prefer({ notify: isWanted });
  toggle.setAttribute("aria-pressed", String(mayNotify()));
}

/** @param {boolean} isMyTurn */
export function showTurn(isMyTurn) {
  const words = gettext("Your turn");
  document.title = isMyTurn ? `● ${words} · ${title}` : title;
  if (!isMyTurn) notification?.close();
  else if (!wasMyTurn) {
    cue("turn");
    if (mayNotify() && (document.hidden || !document.hasFocus())) sendNotification(words);
  }
  wasMyTurn = isMyTurn;
}

/** @param {string} words */
async function sendNotification(words) {
  const options = { body: title, tag: location.pathname, data: location.href };
  try {
    notification = new Notification(words, options);
    notification.onclick = () => window.focus();
  } catch {
    // Android allows them only from a service worker.
    (await navigator.serviceWorker?.getRegistration())?.showNotification(words, options);
  }
}

/** @param {string} [seconds] Left for this turn, where the table has a clock. */
export function showClock(seconds) {
  clearInterval(ticking);
  clock.hidden = !seconds;
  if (!seconds) return;
  const end = Date.now() + Number(seconds) * 1000;
  const tick = () => {
    const left = Math.max(0, Math.ceil((end - Date.now()) / 1000));
    clock.textContent = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
    clock.classList.toggle("short", left <= LAST_SECONDS);
    if (left === LAST_SECONDS && wasMyTurn) announce(gettext("Your time is nearly up."));
  };
  tick();
  ticking = setInterval(tick, 1000);
}

/** A reaction floats by its seat for a moment. */
export function showNews() {
  for (const { dataset, textContent } of findAll("#company [data-news]")) {
    const words = textContent ?? "";
    if (!dataset.sign) {
      notify("seat", words);
      continue;
    }
    announce(words);
    const seat = findAll(`main [data-seat="${dataset.news}"]`).findLast((one) => one.offsetWidth);
    const { x = 0, y = 0 } = seat?.getBoundingClientRect() ?? {};
    document.getElementById(`bubble-${dataset.news}`)?.remove();
    const bubble = document.body.appendChild(document.createElement("p"));
    Object.assign(bubble, { id: `bubble-${dataset.news}`, className: "bubble paper" });
    Object.assign(bubble.dataset, { sign: dataset.sign });
    bubble.textContent = words;
    bubble.setAttribute("aria-hidden", "true");
    bubble.style.top = `${y + 8}px`;
    bubble.style.left = `${Math.max(4, Math.min(x + 8, innerWidth - bubble.offsetWidth - 4))}px`;
    setTimeout(() => bubble.remove(), BUBBLE_MS);
  }
}
