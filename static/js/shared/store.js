// One IndexedDB record for each game. Every change is a transaction on the stored record, so two
// tabs cannot overwrite each other.

/**
 * What every record has; each game adds its own fields.
 * @typedef {object} Saved
 * @property {number} v The format's version.
 * @property {string} id It starts with the game's name.
 * @property {number} updated Milliseconds since 1970.
 */

/**
 * @typedef {object} Stores
 * @property {IDBObjectStore} games
 * @property {IDBObjectStore} ledger Totals that progress/ledger.js derives from the games.
 * @property {IDBObjectStore} uncounted The ids of games that changed since it last did.
 * @property {IDBObjectStore} account What account/sync.js knows of the account's copy.
 * @property {IDBObjectStore} unsent The ids of games that changed since it last sent them.
 */

const STORES = ["games", "ledger", "uncounted", "account", "unsent"];
const otherTabs = new BroadcastChannel("cardsite");

/** @type {Promise<IDBDatabase> | null} */
let opening = null;
// Firefox would interrupt the game with a question, so there the progress page asks instead.
let askedToKeep = navigator.userAgent.includes("Firefox");

/** @returns {Promise<IDBDatabase>} */
function database() {
  opening ??= new Promise((resolve, reject) => {
    const request = indexedDB.open("cardsite", 1);
    request.onupgradeneeded = () => {
      for (const name of STORES) {
        request.result.createObjectStore(name, name === "games" ? { keyPath: "id" } : {});
      }
    };
    request.onerror = () => {
      opening = null;
      reject(request.error);
    };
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
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
export const answer = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/**
 * Does all of the work or none of it.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(stores: Stores) => T | Promise<T>} work It may await nothing but `answer`.
 * @returns {Promise<T>} Rejects if storage is blocked or full.
 */
export async function transact(mode, work) {
  const transaction = (await database()).transaction(STORES, mode);
  const stores = Object.fromEntries(STORES.map((name) => [name, transaction.objectStore(name)]));
  return new Promise((resolve, reject) => {
    const result = (async () => work(/** @type {any} */ (stores)))();
    transaction.oncomplete = () => resolve(result);
    transaction.onabort = () => reject(transaction.error);
    result.catch((error) => {
      reject(error);
      if (!transaction.error) transaction.abort();
    });
  });
}

/** @param {any} number */
export const isCount = (number) => Number.isSafeInteger(number) && number >= 0;

/**
 * A record from a later release is not understood, but must not be overwritten either.
 * @param {any} record
 */
export const isNewer = (record) => Number.isInteger(record?.v) && record.v > 1;

/** @param {string} prefix */
export const startingWith = (prefix) => IDBKeyRange.bound(prefix, `${prefix}\uffff`);

/**
 * @param {Stores} stores
 * @param {Saved} record
 */
export function putGame(stores, record) {
  stores.games.put(record);
  stores.uncounted.put(true, record.id);
  stores.unsent.put(true, record.id);
}

/**
 * @param {string} id
 * @returns {Promise<unknown>} Unchecked: a record may be damaged, or from a newer release.
 */
export const loadGame = (id) => transact("readonly", ({ games }) => answer(games.get(id)));

/**
 * @param {string} prefix
 * @returns {Promise<unknown[]>} The records whose ids start so, unchecked.
 */
export const loadGames = (prefix) =>
  transact("readonly", ({ games }) => answer(games.getAll(startingWith(prefix))));

/**
 * @param {string} id
 * @param {(stored: unknown) => Saved | null} change Null leaves the record as it is.
 */
export async function updateGame(id, change) {
  const changed = await transact("readwrite", async (stores) => {
    const record = change(await answer(stores.games.get(id)));
    if (record) putGame(stores, record);
    return Boolean(record);
  });
  if (!changed) return;
  otherTabs.postMessage([id]);
  if (!askedToKeep) navigator.storage?.persist?.().catch(() => {});
  askedToKeep = true;
}

/** @param {(id: string) => void} look Called when another tab or device has changed a game. */
export function onGameChanged(look) {
  otherTabs.addEventListener("message", (message) => {
    for (const id of message.data) look(id);
  });
}

// Opening takes a phone a while. Whoever needs it next hears of any failure.
database().catch(() => {});
