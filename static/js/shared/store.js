// One IndexedDB record for each game. Every change is a transaction on the stored record, so two
// tabs cannot overwrite each other.

/**
 * What every record has; each game adds its own fields.
 * @typedef {object} Saved
 * @property {number} v The format's version.
 * @property {string} id It starts with the game's name.
 * @property {number} updated Milliseconds since 1970.
 */

const GAMES = "games";
const otherTabs = new BroadcastChannel("cardsite");

/** @type {Promise<IDBDatabase> | null} */
let opening = null;

/** @returns {Promise<IDBDatabase>} */
function database() {
  opening ??= new Promise((resolve, reject) => {
    const request = indexedDB.open("cardsite", 1);
    request.onupgradeneeded = () => request.result.createObjectStore(GAMES, { keyPath: "id" });
    request.onerror = () => reject(request.error);
    request.onsuccess = () => {
      const opened = request.result;
      opened.onclose = opened.onversionchange = () => {
        opened.close();
        opening = null;
      };
      resolve(opened);
    };
  });
  return opening;
}

/**
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(games: IDBObjectStore) => IDBRequest<T>} ask
 * @returns {Promise<T>} Rejects if storage is blocked or full.
 */
async function transact(mode, ask) {
  const transaction = (await database()).transaction(GAMES, mode);
  const request = ask(transaction.objectStore(GAMES));
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = () => reject(transaction.error);
  });
}

/**
 * @param {string} id
 * @returns {Promise<unknown>} Unchecked: a record may be damaged, or from a newer release.
 */
export const loadGame = (id) => transact("readonly", (games) => games.get(id));

/**
 * @param {string} prefix
 * @returns {Promise<unknown[]>} The records whose ids start so, unchecked.
 */
export const loadGames = (prefix) =>
  transact("readonly", (games) => games.getAll(IDBKeyRange.bound(prefix, `${prefix}\uffff`)));

/**
 * @param {string} id
 * @param {(stored: unknown) => Saved | null} change Null leaves the record as it is.
 */
export async function updateGame(id, change) {
  await transact("readwrite", (games) => {
    const request = games.get(id);
    request.onsuccess = () => {
      try {
        const record = change(request.result);
        if (record) games.put(record);
      } catch {
        games.transaction.abort();
      }
    };
    return request;
  });
  otherTabs.postMessage(id);
}

/** @param {(id: string) => void} look Called when another tab has changed a game. */
export function onGameChanged(look) {
  otherTabs.addEventListener("message", (message) => look(message.data));
}
