// The solve page. The text is what gets sent; the picture and the text each follow the other.

import { announce, clearNotice, find, notify } from "../shared/page.js";
import { shareResult } from "../shared/share.js";
import { fill, gettext } from "../shared/text.js";
import { markUsed, onPick, remainingCards } from "./picker.js";
import {
  asText,
  chosenPlace,
  isSettled,
  PACK_SIZE,
  picture,
  places,
  put,
  refresh,
} from "./picture.js";

const TYPING_PAUSE_MS = 250;

const text = /** @type {HTMLTextAreaElement} */ (find("#deal"));
let textInPicture = text.defaultValue;
let typingTimer = 0;

/** Moves on to the next place that wants a card. @param {number} [from] */
function chooseNext(from = 0) {
  const all = places();
  const next = [...all.slice(from), ...all].find((place) => !isSettled(place));
  (next ?? chosenPlace()).checked = true;
  showChosen();
}

function showChosen() {
  const isWhole = !remainingCards().length && places().slice(0, PACK_SIZE).every(isSettled);
  find("#next").textContent = isWhole
    ? gettext("All 52 are laid out")
    : fill(gettext("Pick %(place)s"), { place: chosenPlace().dataset.name ?? "" });
}

/** The answer on show is about other cards once anything changes. */
function forgetOutcome() {
  document.querySelector("#outcome.answer")?.remove();
  text.ariaInvalid = null;
}

/** Only the server can read typed cards. Resolves to whether the picture now shows the text. */
async function followText() {
  const deal = text.value;
  if (deal === textInPicture) return true;
  const reply = await fetch(`${picture.dataset.url}?${new URLSearchParams({ deal })}`).catch(
    () => null,
  );
  const html = reply?.ok && (await reply.text().catch(() => ""));
  if (!html) {
    notify("picture", gettext("The table cannot follow your text just now. The text is kept."));
    return false;
  }
  if (deal === text.value && deal !== textInPicture) {
    clearNotice("picture");
    picture.innerHTML = html;
    textInPicture = deal;
    showPicture();
  }
  return text.value === textInPicture;
}

function showPicture() {
  markUsed(places().map((place) => place.value));
  chooseNext();
}

/**
 * Changes the picture, but never one that lags behind the text: that would lose what was typed.
 * @param {() => void} change
 */
async function edit(change) {
  if (!(await followText())) return;
  change();
  refresh();
  showChosen();
  forgetOutcome();
  text.value = textInPicture = asText();
}

/** @param {string} card */
function lay(card) {
  if (!remainingCards().includes(card)) return announce(gettext("That card is on the table."));
  const place = chosenPlace();
  put(place, card);
  announce(place.ariaLabel ?? "");
  chooseNext(places().indexOf(place));
}

/** Empties the chosen place or, like a backspace, the one before it. */
function takeBack() {
  const chosen = chosenPlace();
  const place = chosen.value ? chosen : (places()[places().indexOf(chosen) - 1] ?? chosen);
  put(place, "");
  place.checked = true;
  announce(place.ariaLabel ?? "");
}

/** Fills the gaps, or deals afresh where there are none. */
function fillAtRandom() {
  if (!remainingCards().length) for (const place of places()) put(place, "");
  refresh();
  const cards = remainingCards();
  for (const place of places().slice(0, PACK_SIZE).reverse()) {
    if (isSettled(place)) continue;
    put(place, cards.splice(Math.floor(Math.random() * cards.length), 1)[0] ?? "");
  }
  announce(gettext("All 52 are laid out"));
}

function clear() {
  const before = text.value;
  if (!before) return;
  setText("");
  notify("cleared", gettext("The table is clear."), {
    label: gettext("Undo"),
    act: () => setText(before),
  });
}

/** @param {string} deal */
function setText(deal) {
  text.value = deal;
  document.querySelector("#outcome")?.remove();
  followText();
}

onPick((card) => edit(() => lay(card)));
find("#take-back").onclick = () => edit(takeBack);
find("#shuffle").onclick = () => edit(fillAtRandom);
find("#clear").onclick = clear;
picture.onchange = showChosen;
// After a tap on a place comes one on the pack. Arrow keys click too, but with no detail.
picture.onclick = ({ detail }) => detail && find(".picker").scrollIntoView({ block: "nearest" });
text.oninput = () => {
  forgetOutcome();
  clearTimeout(typingTimer);
  typingTimer = setTimeout(followText, TYPING_PAUSE_MS);
};
document.querySelector("#share")?.addEventListener("click", () =>
  shareResult({
    title: gettext("Pyramid solitaire"),
    text: gettext("Can you clear this pyramid?"),
    url: find("#share").dataset.url ?? "",
  }),
);

showPicture();
// Back and reload restore the text, but not the picture.
addEventListener("pageshow", () => setTimeout(followText));
