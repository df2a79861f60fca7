// Where the cards will lie after some moves, worked out from what the board carries, so that a
// tap need not wait for the network. The server's reply has the last word.

/**
 * @typedef {object} Deal
 * @property {Map<string, string[]>} covers Each pyramid card, with the cards dealt on top of it.
 * @property {string[]} stock From its top.
 * @property {string[]} removals Every King and pair in the pack, written as moves.
 * @property {number} passes
 */

/**
 * @typedef {object} Lie
 * @property {string} at pyramid, stock, turned or gone.
 * @property {boolean} free
 * @property {string | null} [label] Only the server has these words.
 */

/**
 * @typedef {object} View
 * @property {string[]} moves
 * @property {Map<string, Lie>} cards
 * @property {string[]} legal
 * @property {string} status
 * @property {number} pass
 */

/** @param {string} move */
export const cardsOf = (move) => (move === "draw" || move === "turn" ? [] : move.split("+"));

/**
 * It stops at a move that makes no sense, which only a damaged save has.
 * @param {Deal} deal
 * @param {string[]} moves
 * @returns {View}
 */
export function foresee(deal, moves) {
  const pyramid = new Set(deal.covers.keys());
  let stock = [...deal.stock];
  /** @type {string[]} */
  let turned = [];
  let pass = 1;

  /** @param {string} card */
  const isFree = (card) =>
    pyramid.has(card)
      ? !deal.covers.get(card)?.some((cover) => pyramid.has(cover))
      : card === stock[0] || card === turned.at(-1);

  /** @param {string} move */
  const isRemoval = (move) => deal.removals.includes(move);

  /** @param {string} move */
  const isLegal = (move) => {
    if (pyramid.size === 0) return false;
    if (move === "draw") return stock.length > 0;
    if (move === "turn") return stock.length === 0 && turned.length > 0 && pass < deal.passes;
    const cards = cardsOf(move);
    return cards.every(isFree) && [move, cards.toReversed().join("+")].some(isRemoval);
  };

  const firstBad = moves.findIndex((move) => {
    if (!isLegal(move)) return true;
    if (move === "draw") turned.push(...stock.splice(0, 1));
    if (move === "turn") [stock, turned, pass] = [turned, [], pass + 1];
    for (const card of cardsOf(move)) {
      pyramid.delete(card);
      stock = stock.filter((other) => other !== card);
      turned = turned.filter((other) => other !== card);
    }
    return false;
  });

  /** @param {string} card */
  const placeOf = (card) => {
    if (pyramid.has(card)) return "pyramid";
    if (stock.includes(card)) return "stock";
    return turned.includes(card) ? "turned" : "gone";
  };

  const pack = [...deal.covers.keys(), ...deal.stock];
  const sound = firstBad < 0;
  return {
    moves: sound ? moves : moves.slice(0, firstBad),
    cards: new Map(pack.map((card) => [card, { at: placeOf(card), free: isFree(card) }])),
    legal: sound ? [...deal.removals, "draw", "turn"].filter(isLegal) : [],
    status: sound && pyramid.size === 0 ? "won" : "playing",
    pass,
  };
}
