// A finished round, step by step with every hand open.

import { openDialog } from "../../shared/ask.js";
import { dialog, find } from "../../shared/page.js";
import { send } from "../../shared/requests.js";
import { enableSlider } from "../../shared/slider.js";
import { fill, gettext } from "../../shared/text.js";
import { paintCards } from "./cards.js";
import { home } from "./table.js";

const panel = dialog("#replay");
const choice = /** @type {HTMLSelectElement} */ (find("select", panel));
const slider = enableSlider(panel, load);
const rounds = () => home.replays?.() ?? [];

export function openReplay() {
  const named = rounds().map(({ round }) => fill(gettext("Round %(round)s"), { round }));
  choice.replaceChildren(...named.map((name) => new Option(name)));
  choice.selectedIndex = named.length - 1;
  openDialog(panel);
  rewind();
}

function rewind() {
  find("#replayed").replaceChildren();
  // No round is shorter, and an early "next" should count before the reply tells its length.
  slider.set({ step: 0, last: 2, words: "" });
  load(0);
}

/** @param {number} step */
async function load(step) {
  const reply = await send(find("#replay-request"), {
    ...rounds()[choice.selectedIndex].values,
    step,
  });
  if (reply.outcome === "dropped") return;
  const { last, words = "" } = find("#replayed").dataset;
  find("[role=status]", panel).textContent = reply.words || words;
  if (reply.outcome !== "ok") return;
  slider.set({ step, last: Number(last), words });
  paintCards(panel);
  panel.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
}

choice.onchange = rewind;
