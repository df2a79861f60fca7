// Hearing and telling of changed games. A channel hears every other one, in its own tab too, so
// this one hears the games' saves, and the games hear what is told here.

const NAME = "cardsite";
const channel = new BroadcastChannel(NAME);

/** @param {string[]} ids */
export function tellChanged(ids) {
  if (ids.length) channel.postMessage(ids);
}

/**
 * Changes that come while `look` is still at work are answered by one more call, not one each.
 * @param {() => unknown} look Called after a game, an import or a sync has changed anything.
 */
export function onProgressChanged(look) {
  let [looking, changed] = [false, false];
  async function hear() {
    changed = true;
    if (looking) return;
    looking = true;
    try {
      while (changed) {
        changed = false;
        await look();
      }
    } finally {
      looking = false;
    }
  }
  new BroadcastChannel(NAME).onmessage = hear;
  // A page that Back restores from memory has missed every message.
  addEventListener("pageshow", (event) => event.persisted && hear());
}
