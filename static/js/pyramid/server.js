// Sends the moves to the server through htmx. While one request is out, htmx keeps only the
// latest of those that follow, and each carries the whole game, so quick taps cannot be lost.

import { htmxArrived } from "../shared/late.js";
import { clearNotice, find, notify } from "../shared/page.js";
import { gettext } from "../shared/text.js";
import { reconcile, table, wanted } from "./table.js";

const RETRY_MS = 3000;
// Longer than any real game, and short enough for every server to read and refuse.
const LONGEST_TEXT = 1000;

/** @param {(cause: string, goodMoves: number) => void} refuse */
export async function connect(refuse) {
  await htmxArrived;
  let asked = "";
  let retry = 0;
  let down = false;
  const askAgain = () => table.dispatchEvent(new Event("moved"));

  window.htmx.defineExtension("reconcile", {
    /**
     * Cards stay where they are in the page, so focus, drags and animations outlive a reply.
     * @param {string} _style
     * @param {Element} _target
     * @param {DocumentFragment} reply
     */
    handleSwap(_style, _target, reply) {
      if (asked === wanted) reconcile(find("#board", reply));
      return true;
    },
  });
  window.htmx.process(table);

  table.addEventListener("htmx:configRequest", (event) => {
    clearTimeout(retry);
    asked = wanted;
    /** @type {CustomEvent} */ (event).detail.parameters.moves = wanted.slice(0, LONGEST_TEXT);
  });

  table.addEventListener("htmx:afterRequest", (event) => {
    /** @type {XMLHttpRequest} */
    const reply = /** @type {CustomEvent} */ (event).detail.xhr;
    const goodMoves = reply.getResponseHeader("Good-Moves");
    if (goodMoves !== null && asked === wanted) refuse(reply.responseText, Number(goodMoves));

    const answered = reply.status === 200 || goodMoves !== null;
    if (answered) clearNotice("network");
    else {
      retry = setTimeout(askAgain, RETRY_MS);
      if (!down) notify("network", gettext("No connection. Play on: every move is kept."));
    }
    down = !answered;
  });

  addEventListener("online", askAgain);
  if (wanted) askAgain();
}
