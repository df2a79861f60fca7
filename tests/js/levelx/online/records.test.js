import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { results, seats } from "../../../../static/js/levelx/online/records.js";

const sample = new URL("../../../formats/online-table-v1.json", import.meta.url);
const [seat, result] = JSON.parse(readFileSync(sample, "utf8")).browser;

test("the first version's records are sound, each of one kind", () => {
  assert.deepEqual([seat, result].map(seats.isSound), [true, false]);
  assert.deepEqual([seat, result].map(results.isSound), [false, true]);
  assert.ok(!seats.isSound({ ...seat, secret: "a,b:c" }));
  assert.ok(!results.isSound({ ...result, winner: { name: "Zoë" } }));
});

test("a seat that was handed back beats the news that its old secret died", () => {
  const died = { ...seat, updated: seat.updated + 1, secret: "" };
  const handed = { ...seat, updated: seat.updated + 60_000, secret: "b".repeat(32) };
  for (const [earlier, later] of [
    [seat, died],
    [died, handed],
  ]) {
    assert.equal(seats.merge(earlier, later), later);
    assert.equal(seats.merge(later, earlier), later);
  }
});
