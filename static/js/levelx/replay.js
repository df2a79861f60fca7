// A finished round, step by step with every hand open.

import { find, findAll } from "../shared/page.js";
import { fill, gettext } from "../shared/text.js";
import { phase, table } from "./board.js";
import { Refused, request } from "./requests.js";
import { record } from "./saves.js";

const dialog = /** @type {HTMLDialogElement} */ (find("#replay"));
const round = /** @type {HTMLSelectElement} */ (find("select", dialog));
const slider = /** @type {HTMLInputElement} */ (find("input", dialog));
const stage = find(".stage", dialog);
const caption = find("[role=status]", dialog);
let loading = false;

export function openReplay() {
  const seals = phase() === "over" ? [...record.rounds, record.seal] : record.rounds;
  const options = seals.map(
    (seal, index) => new Option(fill(gettext("Round %(round)s"), { round: index + 1 }), seal),
  );
  round.replaceChildren(...options);
  round.selectedIndex = seals.length - 1;
  stage.replaceChildren();
  dialog.showModal();
  rewind();
}

function rewind() {
  slider.value = "0";
  // Open-ended until the reply tells, so that an early "next" counts.
  slider.removeAttribute("max");
  load();
}

/** Fetches the step that the slider is at, and again if it has moved meanwhile. */
async function load() {
  if (loading) return;
  loading = true;
  const asked = { seal: round.value, step: slider.value };
  try {
    const shown = await request(String(table.dataset.replay), asked);
    stage.replaceChildren(shown);
    shown.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
    caption.textContent = slider.ariaValueText = String(shown.dataset.words);
    if (asked.seal === round.value) slider.max = String(shown.dataset.last);
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    stage.replaceChildren();
    caption.textContent = error.message;
  }
  loading = false;
  if (asked.seal !== round.value || asked.step !== slider.value) load();
}

round.onchange = rewind;
slider.oninput = load;
for (const button of findAll("[data-by]", dialog)) {
  button.onclick = () => {
    slider.stepUp(Number(button.dataset.by));
    load();
  };
}
