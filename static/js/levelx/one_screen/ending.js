// A match's result: sharing it and playing again.

import { find } from "../../shared/page.js";
import { shareResult } from "../../shared/share.js";
import { gettext, local } from "../../shared/text.js";
import { open } from "./saves.js";

/** The link has no language, so that each reader gets their own. */
export function shareMatch() {
  const { day } = open.record;
  const text = String(find("[data-do=share]").dataset.text);
  shareResult({ title: gettext("Level X"), text, url: `/levelx/${day && `daily/${day}/`}` });
}

export function playAgain() {
  const { day } = open.record;
  location.assign(local(`/levelx/#again${day && `=${day}`}`));
}
