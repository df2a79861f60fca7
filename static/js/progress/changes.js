// Hearing and telling of changed games. A channel hears every other one, in its own tab too, so
// this one hears the games' saves, and the games hear what is told here.

const NAME = "cardsite";
const mouth = new BroadcastChannel(NAME);

/** @param {string[]} ids */
export function tellChanged(ids) {
  if (ids.length) mouth.postMessage(ids);
}

/** @param {() => void} look Called after a game, an import or a sync has changed anything. */
export function onProgressChanged(look) {
  new BroadcastChannel(NAME).onmessage = () => look();
  // A page that Back restores from memory has missed every message.
  addEventListener("pageshow", (event) => event.persisted && look());
}
