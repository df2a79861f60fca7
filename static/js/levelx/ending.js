// A match's result: celebrating it, sharing it and playing again.

import { find } from "../shared/page.js";
import { shareResult } from "../shared/share.js";
import { gettext } from "../shared/text.js";
import { matchUrl } from "./record.js";
import { record } from "./saves.js";

export { celebrate } from "../shared/celebrate.js";

export function shareMatch() {
  const url = record.day ? matchUrl(record) : "/levelx/";
  shareResult({
    title: gettext("Level X"),
    text: String(find("[data-do=share]").dataset.text),
    url,
  });
}

export const playAgain = () =>
  location.assign(`/levelx/#again${record.day ? `=${record.day}` : ""}`);
