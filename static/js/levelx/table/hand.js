// The order of a hand: "suit", "rank", or the player's own. That is written as places among the
// sorted cards, so that storage shows no one's cards.

/** @typedef {{code: string, key: string}} Held The key tells two like cards apart. */

const RANKS = "23456789TJQKAX";
const SUITS = "shcd";

/** @param {string} [order] */
export const isOwn = (order = "") => /\d/.test(order);

/** @type {(hand: Held[], by: string) => Held[]} */
function sorted(hand, by) {
  const weight = (/** @type {Held} */ { code: [rank, suit] }) => {
    const [height, colour] = [RANKS.indexOf(rank), suit ? SUITS.indexOf(suit) : SUITS.length];
    return by === "suit" ? colour * RANKS.length + height : height * 5 + colour;
  };
  return [...hand].sort((one, other) => weight(one) - weight(other));
}

/** @param {Held[]} hand */
export const ownOrder = (hand) => hand.map((held) => sorted(hand, "rank").indexOf(held)).join(" ");

/**
 * Cards that stay keep their keys. In the player's own order, new ones go last.
 * @type {(before: Held[], codes: string[], order: string) => Held[]}
 */
export function arranged(before, codes, order) {
  const loose = [...codes];
  const hand = before.filter(
    ({ code }) => loose.includes(code) && loose.splice(loose.indexOf(code), 1),
  );
  for (const code of loose) {
    let key = code;
    while (hand.some((held) => held.key === key)) key += "+";
    hand.push({ code, key });
  }
  if (!isOwn(order)) return sorted(hand, order);
  if (before.length) return hand;
  const ranked = sorted(hand, "rank");
  return [...new Set([...order.split(" ").flatMap((at) => ranked[Number(at)] ?? []), ...ranked])];
}
