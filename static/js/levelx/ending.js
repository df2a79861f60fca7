// A round's summary and a match's result.

import { celebrate } from "../shared/celebrate.js";
import { findAll } from "../shared/page.js";
import { shareResult } from "../shared/share.js";
import { gettext } from "../shared/text.js";
import { board } from "./board.js";
import { matchUrl } from "./record.js";
import { record } from "./saves.js";

/** @param {boolean} isNews Whether it has only just ended. */
export function markEnding(isNews) {
  if (isNews && record.status === "won") celebrate();
  for (const button of findAll("[data-do=share]", board())) {
    const url = record.day ? matchUrl(record) : "/levelx/";
    const text = String(button.dataset.text);
    button.onclick = () => shareResult({ title: gettext("Level X"), text, url });
  }
  for (const button of findAll("[data-do=again]", board())) {
    button.onclick = () => location.assign(`/levelx/#again${record.day ? `=${record.day}` : ""}`);
  }
}
