// Which verb a tap, a drop or a key means.

import { ask, ignoreSecondTap, openDialog } from "../../shared/ask.js";
import { enableDragging, landedOn } from "../../shared/drag.js";
import { onKey } from "../../shared/keys.js";
import { fetchAhead, late } from "../../shared/late.js";
import { dialog, find, findAll } from "../../shared/page.js";
import { cue } from "../../shared/settings.js";
import { fill, gettext } from "../../shared/text.js";
import { legalMoves } from "./board.js";
import { paintCards, phraseOf } from "./cards.js";
import { heldCards, hinted, placesFor, placeTabStops, startingPoint } from "./focus.js";
import { boxOf, glide, noteOrigin } from "./motion.js";
import { table } from "./render.js";
import { act, caughtUp, home, state } from "./table.js";
import * as verbs from "./verbs.js";

/** @type {Record<string, number>} */
const ARROWS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };
/** @type {Record<string, string>} */
const SHORTCUTS = { c: "cover", d: "discard", h: "hint", l: "lay", s: "sort", u: "undo" };

const laying = () => import("./laying.js");
const replay = () => import("./replay.js");

/** @type {Record<string, (button?: HTMLElement) => unknown>} By `data-do`. */
const ACTIONS = {
  skip: () => act(verbs.skip),
  undo: () => act(verbs.undo),
  hint: () => document.getElementById("hint") && act(verbs.hint),
  discard: () => answer(act(verbs.discard)),
  sort() {
    act(verbs.sort);
    home.keepOrders?.(state.orders);
  },
  async lay() {
    if (state.shown.phase === "play") await caughtUp();
    if (legalMoves(state.shown, "lay").length) (await late(laying))?.openLaying();
    else if (state.shown.phase === "take") act(verbs.askToTake);
    else if (verbs.isMyTurn(state) && !state.shown.seats[state.shown.me].groups.length) {
      act(verbs.say, gettext("Your level is not complete: the empty places show what it lacks."));
    }
  },
  levels(button) {
    const seat = Number(button?.closest("[data-seat]")?.getAttribute("data-seat"));
    for (const [at, line] of findAll("#levels li").entries()) {
      line.setAttribute("aria-current", String(at + 1 === state.shown.seats[seat].level));
    }
    dialog("#levels").classList.toggle("short", state.shown.short);
    paintCards(dialog("#levels"));
    openDialog(dialog("#levels"));
  },
  log() {
    openDialog(dialog("#log"));
    find("#log ol").lastElementChild?.scrollIntoView();
  },
  replay: async () => (await late(replay))?.openReplay(),
};

/** @type {(action: string, button?: HTMLElement) => unknown} */
const perform = (action, button) => (home.actions?.[action] ?? ACTIONS[action])?.(button);

/** @param {HTMLElement} card */
const keyOf = (card) => card.id.slice("card-".length);

/** @param {HTMLElement} place */
function tapPlace(place) {
  const { take, group = "" } = place.dataset;
  // Bots can answer between two taps, and the second would then take a card.
  if (take && state.shown.phase !== "take") ignoreSecondTap(place);
  answer(take ? act(verbs.tapPile, take) : act(verbs.tapGroup, group));
}

/** @param {verbs.Question | undefined} question */
async function answer(question) {
  if (question && "ends" in question) {
    const end = await ask({
      question: gettext("Which end of the run?"),
      detail: gettext("Once placed, a joker stays as it is."),
      answers: question.ends.map((rank) => fill(gettext("As the %(rank)s"), { rank })),
    });
    if (state.shown.legal.includes(question.moves[end])) act(verbs.request, question.moves[end]);
  } else if (question) {
    const detail = gettext("Your level is complete, and it needs %(card)s.");
    const choice = await ask({
      question: gettext("Break up your level?"),
      detail: fill(detail, { card: phraseOf(question.breaking) }),
      answers: [gettext("Lay down instead"), gettext("Discard it anyway")],
    });
    if (choice >= 0) perform(choice ? "discard" : "lay");
  }
}

/** @type {(card: HTMLElement, place: number) => unknown} */
const reorder = (card, place) =>
  act(verbs.reorder, keyOf(card), place) && home.keepOrders?.(state.orders);

/** @type {MouseEvent | undefined} */
let lastClick;

/** @param {MouseEvent} click Whether it repeats a tap on something that has since made way. */
function isStray(click) {
  const [first, { x, y, target, timeStamp }] = [lastClick, click];
  lastClick = click;
  const isRepeat =
    first && timeStamp - first.timeStamp < 400 && Math.hypot(x - first.x, y - first.y) < 12;
  return click.detail > 0 && isRepeat && first.target !== target;
}

document.addEventListener("click", (click) => {
  const button = /** @type {Element} */ (click.target).closest("button");
  if (isStray(click) || !button || !state.shown) return;
  if (button.dataset.do) perform(button.dataset.do, button);
  else if (button.matches(".pile, .group")) tapPlace(button);
  else if (button.matches(".hand > *")) {
    act(verbs.tapCard, keyOf(button));
    if (state.picked) cue("pick");
    // By keyboard, the focus goes on to where the card can be played.
    if (click.detail > 0 || !state.picked) return;
    (hinted(state)[0] === button ? hinted(state)[1] : placesFor(state)[0]).focus();
  }
});

enableDragging(table, {
  grab: (pressed) =>
    pressed.closest(state.shown?.phase === "take" ? ".hand > *, .pile > .card" : ".hand > *"),
  lift: (card) => card.matches(".hand > *") && act(verbs.pick, keyOf(card)),
  drop(card, box) {
    if (!box || !card.isConnected) return;
    noteOrigin(card, box);
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    const hand = boxOf(find(".hand"));
    const pile = card.closest(".pile");
    const place = landedOn(box, findAll(".pile, .group", table));
    if (pile instanceof HTMLElement) {
      if (y > boxOf(pile).bottom) tapPlace(pile);
    } else if (y > hand.top && x > hand.left - box.width && x < hand.right + box.width) {
      reorder(card, heldCards().filter((held) => held !== card && boxOf(held).x < box.x).length);
    } else if (place && state.picked) tapPlace(place);
    else if (state.shown.phase === "take") act(verbs.askToTake);
    glide();
  },
});

onKey((key, press) => {
  const focused = /** @type {HTMLElement} */ (press.target);
  if (!state.shown || press.ctrlKey || press.metaKey || focused.closest("#log")) return;
  // A held key would go on to press whatever gets the focus next.
  if (press.repeat && !ARROWS[key]) return key === "Enter" || key === " ";
  if (!state.hand.length || state.shown.phase === "over") return;
  const at = heldCards().indexOf(focused);
  if (key === "Escape" && state.picked) {
    document.getElementById(`card-${state.picked}`)?.focus();
    act(verbs.pick, "");
  } else if (ARROWS[key] && press.shiftKey && at >= 0) reorder(focused, at + ARROWS[key]);
  else if (ARROWS[key]) moveFocus(focused, ARROWS[key], /Up|Down/.test(key));
  else if (SHORTCUTS[key]) perform(SHORTCUTS[key]);
  else return;
  return true;
});

/** @type {(focused: HTMLElement, step: number, betweenRows: boolean) => void} */
function moveFocus(focused, step, betweenRows) {
  const rows = state.picked ? [placesFor(state)] : [findAll(".pile"), heldCards()];
  const row = rows.find((items) => items.includes(focused));
  if (!row) (state.picked ? rows[0][0] : startingPoint(state))?.focus();
  else if (betweenRows && !state.picked) rows.find((other) => other !== row)?.[0].focus();
  else row.at((row.indexOf(focused) + step) % row.length)?.focus();
}

table.addEventListener("focusin", () => state.shown && placeTabStops(state));
// Not before the first tap, since someone who only looks needs neither.
table.addEventListener("click", () => fetchAhead(laying, replay), { once: true });
