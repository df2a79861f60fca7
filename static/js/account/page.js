// The account's page: asking before this browser's games go into the account, and signing out.

import { eraseAll } from "../progress/collection.js";
import { downloadProgress } from "../progress/file.js";
import { dialog, find, findAll } from "../shared/page.js";
import { fill, ngettext } from "../shared/text.js";
import { isSyncing, standing, startSyncing, stopSyncing } from "./link.js";
import { refusals, sync } from "./sync.js";

const panel = find("#sync");
const key = panel.dataset.key ?? "";
const signOut = /** @type {HTMLFormElement} */ (find("#sign-out"));

/** @param {"asking" | "syncing" | "done" | "failed" | "blocked"} state */
function show(state) {
  const hadFocus = panel.contains(document.activeElement);
  for (const part of findAll("[data-state]", panel)) part.hidden = part.dataset.state !== state;
  if (hadFocus) panel.focus();
}

/** @param {number} count */
const unsentWords = (count) =>
  fill(
    ngettext(
      "This browser has %(count)s game that is not in your account.",
      "This browser has %(count)s games that are not in your account.",
      count,
    ),
    { count },
  );

async function keepInStep() {
  show("syncing");
  await startSyncing(key);
  const outcome = await sync();
  if (outcome === "signed out") return location.reload();
  const { unsent } = await standing(key);
  find("#refused").hidden = refusals.size === 0;
  find("#refused").textContent = [unsentWords(unsent), ...new Set(refusals.values())]
    .slice(0, 3)
    .join(" ");
  show(outcome === "done" ? "done" : "failed");
}

/** Games that were played while signed out, or under another account, may be someone else's. */
async function begin() {
  const { linked, anothers, unsent } = await standing(key);
  if (unsent === 0 || (linked && isSyncing())) return keepInStep();
  stopSyncing();
  find("#unsent").textContent = unsentWords(unsent);
  find("#anothers").hidden = !anothers;
  show("asking");
}

/** @param {SubmitEvent} event */
async function offerToClear(event) {
  event.preventDefault();
  await sync({ onlyToSend: true });
  const left = await standing(key).catch(() => null);
  if (!left) return signOut.submit();
  find("#only-here").hidden = left.unsent === 0;
  dialog("#leaving").showModal();
}

/** @param {() => Promise<unknown>} work */
const orBlocked = (work) => () => work().catch(() => show("blocked"));

find("#add").onclick = find("#retry").onclick = orBlocked(keepInStep);
find("#not-mine").onclick = () => dialog("#replacing").showModal();
find("#replace").onclick = orBlocked(() => eraseAll().then(keepInStep));
for (const button of findAll(".export")) button.onclick = downloadProgress;

signOut.onsubmit = offerToClear;
find("#leave-and-keep").onclick = () => {
  stopSyncing();
  signOut.submit();
};
find("#leave-and-clear").onclick = orBlocked(() => eraseAll().then(() => signOut.submit()));

orBlocked(begin)();
