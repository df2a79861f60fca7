// Drawing the player's attention: to their turn, to the clock, and to what others say.

import { announce, find, findAll, flash } from "../../shared/page.js";
import { cue } from "../../shared/settings.js";
import { gettext } from "../../shared/text.js";
import { prefer, preferences } from "../preferences.js";
import { state } from "../table/table.js";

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
    flash(gettext("This browser does not allow notifications from this site."));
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
    // The table itself chimes when a move passes the turn on.
    if (!state.board?.played || state.board.phase === "over") cue("turn");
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
  for (const news of findAll("#company [data-news]")) {
    if (news.matches(".bubble")) float(news);
    else flash(news.textContent ?? "");
  }
}

/** @param {HTMLElement} bubble */
function float(bubble) {
  announce(bubble.title);
  const { news: seat } = bubble.dataset;
  const names = findAll(`:is(.seat, .standing)[data-seat="${seat}"] .emblem`);
  const boxes = names.map((emblem) => emblem.getBoundingClientRect());
  const { x = 0, bottom = 0 } = boxes.findLast(({ width }) => width) ?? {};
  document.querySelector(`body > .bubble[data-news="${seat}"]`)?.remove();
  document.body.append(bubble);
  bubble.setAttribute("aria-hidden", "true");
  bubble.style.top = `${bottom + 4}px`;
  bubble.style.left = `${Math.max(4, Math.min(x + 12, innerWidth - bubble.offsetWidth - 4))}px`;
  setTimeout(() => bubble.remove(), BUBBLE_MS);
}
