// Reads a board as the server rendered it, once, as it arrives.

import { find, findAll } from "../../shared/page.js";

/** @import { Board, Seat } from "./board.js" */

const listed = (words = "") => words.split(" ").filter(Boolean);

/** @param {HTMLElement} within */
const cardsIn = (within) =>
  findAll("[data-card]", within).map(({ dataset: { card, as } }) => `${card}${as ? `:${as}` : ""}`);

/** @type {(section: HTMLElement) => Seat} */
const readSeat = (section) => ({
  name: String(find("h2 span", section).textContent),
  level: Number(section.dataset.level),
  held: Number(find(".held", section).dataset.held),
  top: cardsIn(find(".pile", section))[0] ?? "",
  buried: "buried" in find(".pile", section).dataset,
  groups: findAll(".group", section).map((group) => ({
    name: group.title,
    cards: cardsIn(group),
    ends: group.dataset.ends?.split(","),
  })),
});

/** @type {(element: HTMLElement) => import("./state.js").Reply} */
export function readReply(element) {
  const facts = element.dataset;
  const known = Number(find(".steps", element).dataset.known);
  const steps = findAll(".steps li", element).map((line) => {
    const [seat, move, shows, taken] = String(line.dataset.step).split(" ");
    return { seat: Number(seat), move, shows, taken, words: String(line.textContent) };
  });
  const board = {
    phase: /** @type {Board["phase"]} */ (facts.phase),
    status: /** @type {Board["status"]} */ (facts.status),
    short: "short" in facts,
    round: Number(facts.round),
    played: known + steps.length,
    turn: Number(facts.turn),
    me: Number(facts.me ?? -1),
    pack: Number(find("#pack small", element).textContent),
    seats: findAll(".seat", element).map((_, seat) => readSeat(find(`#seat-${seat}`, element))),
    hand: "cards" in facts ? listed(facts.cards) : null,
    sort: facts.sort ?? "rank",
    taken: facts.taken ?? "",
    counted: listed(facts.counted),
    needed: listed(facts.needed),
    legal: listed(facts.legal),
    undo: "undo" in facts,
    hint: facts.hint ?? "",
    prompt: String(find("#prompt", element).textContent),
    refused: "refused" in facts,
  };
  return { board, known, steps };
}
