// The bots' speed, and the tables last chosen.

const KEY = "cardsite.levelx";

/** @returns {Record<string, any>} */
export function preferences() {
  try {
    return { ...JSON.parse(localStorage.getItem(KEY) ?? "{}") };
  } catch {
    return {};
  }
}

/** @param {Record<string, unknown>} choices */
export function prefer(choices) {
  try {
    localStorage.setItem(KEY, JSON.stringify({ ...preferences(), ...choices, v: 1 }));
  } catch {
    // The match's own save tells the player that storage is blocked.
  }
}
