// This browser's seat at the table: taking it, asking for it back, moving it and giving it up.

import { ask } from "../../shared/ask.js";
import { find, findAll, flash, notify } from "../../shared/page.js";
import { fill, gettext } from "../../shared/text.js";
import { facts, line, look, tableId, tell } from "./line.js";
import { isSecret } from "./records.js";
import { forgetSeat, keepSeat, loadSeats, newSecret } from "./saves.js";

const FRAGMENT = "#seat=";

/** The secret that the last board knew as a seat's. */
let seated = "";
/** The same, or one that was asking for a seat. */
let held = "";
/** One from a link, which is stored only once the table has accepted it. */
let offered = "";
/** Secrets that this page has seen fail, and so never sends for a new seat. */
const dead = new Set([""]);

const dropLink = () => history.replaceState(null, "", location.pathname);
const storedSecret = async () => (await loadSeats(tableId))[0]?.secret ?? "";

/** The table's link has no language, so that each guest reads their own. */
export const tableLink = () => `${location.origin}/levelx/tables/${tableId}/`;
export const seatLink = () => tableLink() + FRAGMENT + line.secret;

/** Looks at the table with the best secret there is: a link's, or else the stored one. */
export async function sitDown() {
  const linked = location.hash.replace(FRAGMENT, "");
  const stored = await storedSecret();
  offered =
    isSecret(linked) && linked !== stored && (!stored || (await mayReplace())) ? linked : "";
  // An offer stays in the address until the table answers, or a reload meanwhile would lose it.
  if (isSecret(linked) && !offered) dropLink();
  line.secret = offered || (dead.has(stored) ? line.secret : stored);
  await look();
}

const mayReplace = async () =>
  0 ===
  (await ask({
    question: gettext("Take the seat in this link?"),
    detail: gettext("This browser will forget any other seat that it has at this table."),
    answers: [gettext("Take the seat")],
  }));

/** Called with each board. */
export function checkSeat() {
  const { secret } = line;
  if (offered && secret === offered) dropLink();
  if (facts().badge && seated !== secret) {
    keep(secret);
    [seated, offered] = [secret, ""];
  }
  if (facts().badge || document.querySelector("[data-claiming]")) held = secret;
  else if (!dead.has(secret)) {
    dead.add(secret);
    forgetSeat(tableId, secret, secret === held);
    if (secret === held) flash(gettext("This browser has no seat at this table now."));
    if (secret !== offered) return;
    flash(gettext("That link no longer holds a seat at this table."));
    sitDown();
  }
}

/** @param {string} secret */
async function keep(secret) {
  if (await keepSeat(tableId, secret)) return;
  history.replaceState(null, "", FRAGMENT + secret);
  const words = gettext(
    "This browser stores nothing, so your seat is kept in this page’s address.",
  );
  notify("storage", words);
}

/**
 * The secret is stored first, so that a seat is not lost with the reply that grants it.
 * @param {string} move
 */
export async function askForSeat(move) {
  const secret = [await storedSecret(), line.secret].find((one) => !dead.has(one)) ?? newSecret();
  await keepSeat(tableId, secret);
  line.secret = secret;
  return tell(move);
}

export async function reclaim() {
  const people = findAll("#company [data-person]");
  const chosen = await ask({
    question: gettext("Who are you?"),
    detail: gettext("If you joined in another browser, the host can hand you your seat here."),
    answers: people.map(({ textContent }) => textContent ?? ""),
  });
  if (chosen >= 0) askForSeat(`claim:${people[chosen].dataset.person}`);
}

export async function leave() {
  const chosen = await ask({
    question: gettext("Leave the table?"),
    detail: facts().shown
      ? gettext("A bot takes your seat for good. To come back later, just close this page.")
      : gettext("Your seat becomes free for someone else."),
    answers: [gettext("Leave")],
  });
  if (chosen !== 0) return;
  dead.add(line.secret);
  await tell("leave");
  await forgetSeat(tableId, line.secret, true);
  location.assign("..");
}

/** @param {HTMLElement} button In the waiting room. */
export async function remove(button) {
  const name = find("b", button.parentElement ?? button).textContent ?? "";
  const label = button.ariaLabel;
  const chosen = await ask({
    question: fill(gettext("Remove %(name)s?"), { name }),
    detail: gettext("They can sit down again by the link."),
    answers: [gettext("Remove")],
  });
  // Someone may have left meanwhile, and then the seats were renumbered.
  const theirs = findAll("#room [data-confirm]").find(({ ariaLabel }) => ariaLabel === label);
  if (chosen === 0 && theirs) tell(String(theirs.dataset.send));
}
