import assert from "node:assert/strict";
import { test } from "node:test";
import { keyOf } from "../../../static/js/shared/keys.js";

test("a key is its own Latin letter, or else the one at its place", () => {
  const presses = [
    ["D", "KeyD"],
    ["d", "KeyH"],
    ["в", "KeyD"],
    ["Η", "KeyH"],
    ["é", "KeyW"],
    [";", "KeyZ"],
    ["Escape", "Escape"],
  ];
  assert.equal(presses.map(([key, code]) => keyOf({ key, code })).join(" "), "d d d h é ; Escape");
});
