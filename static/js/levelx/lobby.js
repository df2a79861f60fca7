// Choosing a match. The address says which: #quick, #setup, #again, #again=<day> or #match=<id>.

import "./controls.js";
import { localDay, onNewDay } from "../shared/days.js";
import { late } from "../shared/late.js";
import { dialog, find, notify } from "../shared/page.js";
import { loadGames, updateGame } from "../shared/store.js";
import { fill, gettext } from "../shared/text.js";
import { ask } from "./board.js";
import { beginMatch, resumeMatch } from "./match.js";
import { isRecord, leave, matchUrl, newId, PREFIX } from "./record.js";
import { Refused, request } from "./requests.js";
import { loadRecord, prefer, preferences } from "./saves.js";
import { startingPoint } from "./showing.js";

const QUICK = { seat0: "person", seat1: "steady", short: "on" };
let starting = false;

/** The latest one. A daily match has a page of its own. */
async function unfinishedMatch() {
  const stored = await loadGames(PREFIX).catch(() => /** @type {unknown[]} */ ([]));
  const open = stored.filter(isRecord).filter(({ status, day }) => status === "playing" && !day);
  return open.sort((one, other) => one.updated - other.updated).at(-1);
}

/**
 * Rejects with `Refused` if the server will not seat such a table.
 * @param {Record<string, string>} choices
 * @param {string} [url]
 */
async function start(choices, url = String(find("#lobby").dataset.start)) {
  if (starting) return;
  starting = true;
  try {
    const id = newId();
    const [first, old] = await Promise.all([request(url, { ...choices, id }), unfinishedMatch()]);
    if (old && !(await mayReplace(old))) return;
    if (choices.seat0 !== undefined) prefer({ last: choices });
    dialog("#setup").close();
    const address = matchUrl({ id, day: "" });
    if (location.hash) history.replaceState(null, "", address);
    else history.pushState(null, "", address);
    const hadFocus = document.activeElement !== document.body;
    await beginMatch(id, "", first);
    if (hadFocus) startingPoint()?.focus();
  } finally {
    starting = false;
  }
}

/** @param {import("./record.js").MatchRecord} old */
async function mayReplace({ id, round }) {
  const detail = fill(gettext("It would replace your unfinished one, in round %(round)s."), {
    round,
  });
  const answers = [gettext("Start a new match"), gettext("Keep the old one")];
  if (await ask(gettext("Start a new match?"), detail, answers)) return false;
  await updateGame(id, (stored) => {
    if (!isRecord(stored) || stored.status !== "playing") return null;
    return { ...leave(stored), updated: Date.now(), rivals: stored.rivals.map(leave) };
  }).catch(() => {});
  return true;
}

/** @param {unknown} error */
function refused(error) {
  if (!(error instanceof Refused)) throw error;
  notify("start", error.message);
}

/** @param {string} id */
async function resume(id) {
  const stored = await loadRecord(id);
  if (isRecord(stored) && stored.status !== "left") resumeMatch(stored);
  else if (stored && !isRecord(stored)) {
    notify("start", gettext("That match’s save is damaged, or from a newer version of the site."));
  } else notify("start", gettext("That match is not saved in this browser."));
}

async function openLobby() {
  history.replaceState(null, "", location.pathname);
  const old = await unfinishedMatch();
  const link = /** @type {HTMLAnchorElement} */ (find("#resume"));
  link.hidden = !old;
  find("#quick").classList.toggle("primary", !old);
  if (old) {
    link.href = matchUrl(old);
    find("small", link).textContent = fill(gettext("Round %(round)s"), { round: old.round });
  }
  document.body.dataset.open = "lobby";
}

async function followAddress() {
  // One page load holds one match.
  if (document.body.dataset.open === "table") return location.reload();
  const [wish, which] = location.hash.slice(1).split("=");
  if (wish === "match") await resume(PREFIX + which);
  else if (wish === "quick") await start(QUICK).catch(refused);
  else if (wish === "again" && /^[\d-]{10}$/.test(which)) {
    await start({}, `/levelx/daily/${which}/again/`).catch(refused);
  } else if (wish === "again") await start({ ...(preferences().last ?? QUICK) }).catch(refused);
  if (document.body.dataset.open !== "table") await openLobby();
  if (wish === "setup") await setUpTable();
}

const setUpTable = async () => (await late(() => import("./setup.js")))?.openSetup(start);

/** @param {string} day */
const offerDaily = (day) => find("#daily").setAttribute("href", matchUrl({ id: "", day }));

offerDaily(localDay());
onNewDay(offerDaily);
find("#quick").onclick = () => start(QUICK).catch(refused);
find("#open-setup").onclick = setUpTable;
addEventListener("hashchange", ({ newURL }) => newURL.endsWith("#main") || followAddress());
followAddress();
