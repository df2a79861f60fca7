// The choice between unfinished copies of one match, after an import or a sync has kept both.

import { dialog } from "../shared/page.js";
import { updateGame } from "../shared/store.js";
import { fill, gettext } from "../shared/text.js";
import { ask } from "./board.js";
import { caughtUp, resumeMatch } from "./match.js";
import { copiesOf, isOver, isRecord, leave } from "./record.js";
import { loadRecord, record } from "./saves.js";

/** @type {Intl.DateTimeFormatOptions} */
const WHEN = { month: "short", day: "numeric", hour: "numeric", minute: "numeric" };

/** @type {(copy: import("./record.js").Copy, place: number) => string} */
function inWords({ round, updated }, place) {
  const when = new Date(updated).toLocaleString(document.documentElement.lang, WHEN);
  const told = place
    ? gettext("The other: round %(round)s, %(when)s")
    : gettext("On the table: round %(round)s, %(when)s");
  return fill(told, { round, when });
}

export async function chooseAmongRivals() {
  if (dialog("#question").open) return;
  const offered = copiesOf(record).filter(({ status }) => status === "playing");
  const question = gettext("Which match goes on?");
  const detail = gettext(
    "This match was played differently in two places. Choose the one to keep.",
  );
  const answer = await ask(question, detail, [...offered.map(inWords), gettext("Decide later")]);
  const chosen = offered[answer];
  if (!chosen) return;

  await caughtUp();
  await updateGame(record.id, (stored) => {
    if (!isRecord(stored) || isOver(stored)) return null;
    // It may have been played on since the question was put.
    const copies = copiesOf(stored);
    const kept = copies.find(({ trail, seal }) => seal && trail.startsWith(chosen.trail));
    if (!kept) return null;
    // The choice counts as a step, so that this copy outlives being left on another device.
    const trail = `${kept.trail}***`;
    return { ...kept, trail, rivals: copies.filter((copy) => copy !== kept).map(leave) };
  }).catch(() => {});
  const stored = await loadRecord(record.id);
  if (isRecord(stored) && stored.status !== "left") resumeMatch(stored);
}
