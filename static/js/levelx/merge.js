// How two copies of a match's record become one. Neither order nor repetition matters.

import { byContent } from "../shared/records.js";
import { copiesOf, isOver } from "./record.js";

/** @import { Copy, MatchRecord } from "./record.js" */

/**
 * Of copies that are over, the earliest is the first attempt. Otherwise each stays that no other
 * continues, and the furthest one in play is on the table.
 * @param {MatchRecord} one
 * @param {MatchRecord} other
 * @returns {MatchRecord}
 */
export function merge(one, other) {
  const copies = [one, other].flatMap(copiesOf).sort(byContent);
  const [first] = copies.filter(isOver).sort((a, b) => a.updated - b.updated);
  if (first) return { ...first, rivals: [] };
  const isLeft = (/** @type {Copy} */ copy) => Number(copy.status === "left");
  const [copy, ...others] = copies
    .sort((a, b) => b.trail.length - a.trail.length || isLeft(b) - isLeft(a))
    .filter(({ trail }, place, all) => all.findIndex((c) => c.trail.startsWith(trail)) === place)
    .sort((a, b) => isLeft(a) - isLeft(b) || b.moves - a.moves);
  return { ...copy, rivals: others };
}
