// The file that progress is exported to and imported from.

import { localDay } from "../shared/days.js";
import { isNewer, loadGames } from "../shared/store.js";
import { fill, gettext } from "../shared/text.js";
import { isSound } from "./kinds.js";

const FORMAT = "cardsite-progress";
const VERSION = 1;
const MAX_MEGABYTES = 120;
const MAX_RIVALS = 100;

/** Its message gives the cause in words for the player. */
export class Refusal extends Error {}

/** @returns {Promise<boolean>} Whether there was anything to save. */
export async function downloadProgress() {
  const records = (await loadGames("")).filter(isSound);
  if (!records.length) return false;
  const lines = records.map((record) => JSON.stringify(record)).join(",\n");
  const text = `{"format":"${FORMAT}","v":${VERSION},"games":[\n${lines}\n]}\n`;
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  link.download = `cardsite-progress-${localDay()}.json`;
  link.click();
  // Safari reads the file only after the player has agreed to the download.
  setTimeout(() => URL.revokeObjectURL(link.href), 300_000);
  return true;
}

/**
 * All of the file's records, or a `Refusal`.
 * @param {Blob} file
 * @returns {Promise<import("./kinds.js").AnyRecord[]>}
 */
export async function readFile(file) {
  if (file.size > MAX_MEGABYTES * 2 ** 20) {
    const cause = gettext("The file is larger than %(size)s MB, so it is no progress file.");
    throw new Refusal(fill(cause, { size: MAX_MEGABYTES }));
  }
  const content = parse(decode(new Uint8Array(await file.arrayBuffer())));
  const games = content.games;
  if (isNewer(content) || (Array.isArray(games) && games.some(isNewer))) {
    throw new Refusal(
      gettext("The file is from a newer version of Cardsite. Reload this page and try again."),
    );
  }
  if (content.v !== VERSION || !Array.isArray(games)) {
    throw new Refusal(gettext("The file is damaged: its version or its list of games is missing."));
  }
  const bad = games.findIndex((game) => game?.rivals?.length > MAX_RIVALS || !isSound(game));
  if (bad >= 0) {
    const cause = gettext("The file is damaged: game %(number)s of %(count)s cannot be read.");
    throw new Refusal(fill(cause, { number: bad + 1, count: games.length }));
  }
  return games;
}

/**
 * Windows' editors may have saved it again as UTF-16.
 * @param {Uint8Array} bytes
 */
function decode(bytes) {
  let encoding = "utf-8";
  if (bytes[0] === 0xff || bytes[1] === 0) encoding = "utf-16le";
  if (bytes[0] === 0xfe || bytes[0] === 0) encoding = "utf-16be";
  return new TextDecoder(encoding).decode(bytes).trim();
}

/** @param {string} text */
function parse(text) {
  if (!text) throw new Refusal(gettext("The file is empty."));
  try {
    const content = JSON.parse(text);
    if (content?.format === FORMAT) return content;
  } catch {
    if (text.includes(FORMAT)) {
      throw new Refusal(gettext("The file is damaged: it was cut short or changed."));
    }
  }
  throw new Refusal(gettext("That is not a Cardsite progress file."));
}
