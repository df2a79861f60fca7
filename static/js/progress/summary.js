// The days won and the streaks, small enough for a link's fragment, which no server is sent.
// Version 1 is "1." and then, in base64url, zlib's compression of three bytes for the first day
// (since 1970, high byte first) and one byte of marks for each day from it.

import { isDay } from "../shared/records.js";
import { gettext } from "../shared/text.js";
import { Refusal } from "./file.js";
import { linkBits, SUMMARY, SUMMARY_BITS } from "./kinds.js";
import { dayNumber, numberedDay } from "./marks.js";

const MAX_DAYS = 20_000;
const MAX_CHARACTERS = 30_000;

/** @typedef {import("./kinds.js").Summary["days"]} Days */

/**
 * @param {import("./marks.js").Marks} marks
 * @param {import("../shared/games.js").Game[]} games
 * @param {(day: string, name: string) => boolean} [wanted]
 */
export function daysWon(marks, games, wanted = () => true) {
  /** @type {Days} */
  const days = {};
  for (const [name, bit] of linkBits(games)) {
    for (const day in marks) if (marks[day][name] === "won" && wanted(day, name)) days[day] |= bit;
  }
  return days;
}

/** @param {Days} marks At least one. */
export async function writeSummary(marks) {
  const won = Object.keys(marks);
  const numbers = won.sort().map(dayNumber);
  const last = numbers[numbers.length - 1];
  const first = Math.max(numbers[0], last - MAX_DAYS + 1);
  const bytes = new Uint8Array(3 + last - first + 1);
  for (const [place, day] of won.entries()) {
    if (numbers[place] >= first) bytes[3 + numbers[place] - first] = marks[day];
  }
  bytes.set([first >> 16, first >> 8, first]);
  const packed = await pipe(bytes, new CompressionStream("deflate"), Infinity);
  const base64 = btoa(String.fromCharCode(...packed));
  return `1.${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

/**
 * The marks, or a `Refusal`.
 * @param {string} text
 */
export async function readSummary(text) {
  const [, version, data] = /^(\d+)\.(.*)$/s.exec(text) ?? [];
  if (Number(version) > 1) {
    throw new Refusal(
      gettext("The link is from a newer version of this site. Reload this page and try again."),
    );
  }
  const marks = version === "1" && (await unpack(data).catch(() => null));
  if (!marks) throw new Refusal(gettext("The link is damaged: it was cut short or changed."));
  return marks;
}

/** @param {string} data */
async function unpack(data) {
  if (data.length > MAX_CHARACTERS) return null;
  const binary = atob(data.replaceAll("-", "+").replaceAll("_", "/"));
  const packed = Uint8Array.from(binary, (character) => character.charCodeAt(0));
  const [high, middle, low, ...days] = await pipe(
    packed,
    new DecompressionStream("deflate"),
    3 + MAX_DAYS,
  );
  const first = (high << 16) | (middle << 8) | low;
  /** @type {Days} */
  const marks = {};
  for (const [place, mark] of days.entries()) {
    if (!mark) continue;
    const day = numberedDay(first + place);
    if (mark > SUMMARY_BITS || !isDay(day)) return null;
    marks[day] = mark;
  }
  return Object.keys(marks).length ? marks : null;
}

/**
 * @param {Uint8Array<ArrayBuffer>} bytes
 * @param {CompressionStream | DecompressionStream} stream
 * @param {number} most Past this many bytes it gives up.
 */
async function pipe(bytes, stream, most) {
  const reader = new Blob([bytes]).stream().pipeThrough(stream).getReader();
  const result = [];
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    if (result.length + chunk.value.length > most) throw new RangeError("Too many days");
    result.push(...chunk.value);
  }
  return result;
}

/**
 * The marks as records to store, one a month.
 * @param {Days} marks
 */
export function summaryRecords(marks) {
  /** @type {Record<string, import("./kinds.js").Summary>} */
  const records = {};
  for (const [day, mark] of Object.entries(marks)) {
    const id = SUMMARY + day.slice(0, 7);
    records[id] ??= { v: 1, id, updated: 0, days: {} };
    records[id].days[day] = mark;
  }
  return Object.values(records);
}
