// The choice between unfinished copies of one game, after an import or a sync has kept several.

import { ask } from "./ask.js";
import { fill, gettext } from "./text.js";

/**
 * @template Copy
 * @param {Copy[]} copies The one on the table first.
 * @param {(copy: Copy) => string} describe How far it has got, and when.
 * @param {(copy: Copy) => void} [preview]
 * @returns {Promise<Copy | undefined>} Nothing if the player will decide later.
 */
export async function chooseCopy(copies, describe, preview) {
  const answer = await ask({
    question: gettext("Which game goes on?"),
    detail: gettext("This game was played differently in two places. Choose the one to keep."),
    answers: copies.map((copy, place) =>
      fill(place ? gettext("The other: %(game)s") : gettext("On the table: %(game)s"), {
        game: describe(copy),
      }),
    ),
    cancel: gettext("Decide later"),
    preview: (place) => preview?.(copies[place]),
  });
  return copies[answer];
}
