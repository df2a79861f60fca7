// Whether the browser will keep the games, and erasing them on purpose.

import { find, notify } from "../shared/page.js";
import { gettext } from "../shared/text.js";
import { eraseAll } from "./collection.js";

/** @param {boolean} kept */
function show(kept) {
  find("#kept").hidden = !kept;
  find("#not-kept").hidden = kept;
  find("#keep").hidden = kept || !navigator.storage?.persist;
}

find("#keep").onclick = async () => {
  const kept = await navigator.storage.persist();
  show(kept);
  if (kept) find("#erase").focus();
  else {
    const refusal = gettext(
      "The browser said no. It often agrees once the site is bookmarked or on the home screen.",
    );
    notify("keep", refusal);
  }
};

find("#erase").onclick = () => /** @type {HTMLDialogElement} */ (find("#erasing")).showModal();
find("#erase-now").onclick = async () => {
  await eraseAll();
  notify("keep", gettext("This browser’s progress is erased."));
};

show(false);
navigator.storage?.persisted?.().then(show, () => {});
