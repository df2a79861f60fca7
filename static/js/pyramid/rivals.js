// The choice between unfinished games of one deal, after an import or a sync has kept both.

import { dialog, find } from "../shared/page.js";
import { fill, ngettext } from "../shared/text.js";
import { keep, record } from "./attempt.js";
import { listMoves } from "./record.js";
import { show } from "./table.js";

export function chooseAmongRivals() {
  const buttons = [record.attempt, ...record.rivals].map((attempt, index) => {
    const button = document.createElement("button");
    const count = listMoves(attempt.moves).length;
    const told = ngettext(
      "Game %(number)s: %(count)s move, begun %(day)s",
      "Game %(number)s: %(count)s moves, begun %(day)s",
      count,
    );
    button.className = "button";
    button.textContent = fill(told, { number: index + 1, count, day: attempt.begun });
    button.onfocus = button.onpointerenter = () => show(attempt.moves);
    button.onclick = () => keep({ attempt, rivals: [] }, { chosen: true });
    return button;
  });
  find("#rivals form").replaceChildren(...buttons);
  dialog("#rivals").onclose = () => show(record.attempt.moves);
  dialog("#rivals").showModal();
}
