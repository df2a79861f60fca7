// What a joker would stand for in a group that the player is still arranging.

const RANKS = "23456789TJQKA";

/**
 * @param {string | undefined} kind
 * @param {string[]} cards
 * @param {number} place
 * @param {(code: string) => string} signOf A card's rank as it is shown.
 * @returns {string} Empty for a natural card, and where the others do not tell.
 */
export function standsFor(kind, cards, place, signOf) {
  const first = cards.findIndex((card) => card !== "X");
  if (cards[place] !== "X" || first < 0 || !kind) return "";
  const suit = cards[first][1];
  if (kind === "suit") return "♣♦♥♠"["cdhs".indexOf(suit)];
  if (kind === "set") return signOf(cards[first]);
  const rank = jokersInRun(cards)[cards.slice(0, place).filter((card) => card === "X").length];
  return rank ? signOf(`${rank}${suit}`) : "";
}

/** @param {string[]} cards In any order, read as levelx/rules/runs.py reads them. */
function jokersInRun(cards) {
  const heights = cards.filter((card) => card !== "X").map(([sign]) => RANKS.indexOf(sign));
  const lowest = Math.min(...heights);
  const spare = cards.length - (Math.max(...heights) - lowest + 1);
  const falls = heights.length > 1 && heights.every((one, at) => !at || one < heights[at - 1]);
  const ends = [cards, cards.toReversed()].map((row) => row.findIndex((card) => card !== "X"));
  const [first, last] = [Math.max(lowest - spare, 0), Math.min(lowest, 13 - cards.length)];
  if (spare < 0 || (first < last && ends[0] + ends[1] < spare)) return [];
  const low = Math.min(Math.max(lowest - ends[Number(falls)], first), last);
  const gaps = [...RANKS.slice(low, low + cards.length)].filter(
    (_, at) => !heights.includes(low + at),
  );
  return falls ? gaps.reverse() : gaps;
}
