// The choice between unfinished games of one deal, after an import or a sync has kept both.

import { chooseCopy } from "../shared/copies.js";
import { fill, ngettext } from "../shared/text.js";
import { listMoves } from "./record.js";
import { resume, show } from "./state.js";
import { act, current, watch } from "./table.js";

/** @param {import("./record.js").Attempt} attempt */
function describe({ moves, begun }) {
  const count = listMoves(moves).length;
  const day = new Date(begun ? `${begun}T12:00` : Date.now());
  const told = ngettext("%(count)s move, begun %(day)s", "%(count)s moves, begun %(day)s", count);
  const language = document.documentElement.lang;
  return fill(told, { count, day: day.toLocaleDateString(language, { dateStyle: "medium" }) });
}

export async function choose() {
  if (document.querySelector("#question")) return;
  const { attempt, rivals } = current().record;
  const chosen = await chooseCopy([attempt, ...rivals], describe, ({ moves }) => act(show, moves));
  act((state) => {
    const { record } = state;
    const next = chosen ? resume(state, { ...record, attempt: chosen, rivals: [] }) : state;
    return show(next, next.record.attempt.moves);
  });
}

// Another tab may make the choice.
watch(({ record }) => {
  if (!record.rivals.length)
    /** @type {HTMLDialogElement?} */ (document.querySelector("#question"))?.close();
});
