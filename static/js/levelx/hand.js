// The order of a hand: "suit", "rank", "" for whichever suits the level, or the player's own.
// That is kept as places among the sorted cards, so that storage shows no one's cards.

import { board, heldCards } from "./board.js";
import { codeOf } from "./cards.js";
import { shifting } from "./motion.js";

const RANKS = "23456789TJQKAX";
const SUITS = "shcd";

/** @type {string[]} */
export const orders = [];

/** @param {HTMLElement} table */
const seatOf = (table) => Number(table.dataset.me);

/**
 * @param {HTMLElement[]} cards
 * @param {string} by
 */
function sorted(cards, by) {
  const weight = (/** @type {HTMLElement} */ card) => {
    const [rank, suit] = codeOf(card);
    const [height, colour] = [RANKS.indexOf(rank), suit ? SUITS.indexOf(suit) : SUITS.length];
    return by === "suit" ? colour * RANKS.length + height : height * 5 + colour;
  };
  return cards.toSorted((one, other) => weight(one) - weight(other));
}

/** How the hand is sorted, or "own". */
export function sorting(of = board()) {
  const order = orders[seatOf(of)] || of.querySelector(".hand")?.getAttribute("data-sort");
  return order === "suit" || order === "rank" ? order : "own";
}

/** Puts a board's hand in its holder's order. In their own, new cards go last. */
export function arrange(next = board()) {
  const hand = next.querySelector(".hand");
  if (!(hand instanceof HTMLElement)) return;
  let cards = heldCards(next);
  if (sorting(next) !== "own") cards = sorted(cards, sorting(next));
  else if (seatOf(next) === seatOf(board()) && heldCards().length) {
    const loose = [...cards];
    const kept = heldCards().flatMap((shown) => {
      const place = loose.findIndex((card) => codeOf(card) === codeOf(shown));
      return place < 0 ? [] : loose.splice(place, 1);
    });
    cards = [...kept, ...loose];
  } else {
    const ranked = sorted(cards, "rank");
    const kept = orders[seatOf(next)].split(" ").flatMap((place) => ranked[Number(place)] ?? []);
    cards = [...new Set([...kept, ...ranked])];
  }
  layOut(hand, cards);
}

/**
 * @param {HTMLElement} hand
 * @param {HTMLElement[]} cards
 */
function layOut(hand, cards) {
  const focused = cards.find((card) => card === document.activeElement);
  hand.append(...cards);
  hand.style.setProperty("--held", String(cards.length));
  focused?.focus();
}

/** Notes a hand's own order, ready for saving. */
export function noteOrder(of = board()) {
  const cards = heldCards(of);
  if (!cards.length || sorting(of) !== "own") return;
  const ranked = sorted(cards, "rank");
  orders[seatOf(of)] = cards.map((card) => ranked.indexOf(card)).join(" ");
}

/** A new deal keeps a chosen sorting, but not an order of cards that are gone. */
export function forgetOwnOrders() {
  for (const [seat, order] of orders.entries()) if (/\d/.test(order)) orders[seat] = "";
}

export function sortHand() {
  orders[seatOf(board())] = sorting() === "suit" ? "rank" : "suit";
  shifting(heldCards(), arrange);
}

/**
 * @param {HTMLElement} card
 * @param {number} place
 */
export function moveInHand(card, place) {
  const others = heldCards().filter((held) => held !== card);
  const hand = /** @type {HTMLElement} */ (card.parentElement);
  shifting(others, () => layOut(hand, others.toSpliced(Math.max(place, 0), 0, card)));
  orders[seatOf(board())] = "0";
  noteOrder();
}
