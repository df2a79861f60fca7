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
  const lowest = Math.min(
    ...cards.filter((card) => card !== "X").map(([sign]) => RANKS.indexOf(sign)),
  );
  return signOf(`${RANKS[lowest - first + place]}${suit}`);
}
