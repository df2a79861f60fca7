// The connection to IndexedDB. No wait on it is endless, and a lost one is opened again.

/**
 * @typedef {object} Stores
 * @property {IDBObjectStore} games
 * @property {IDBObjectStore} ledger Totals that progress/ledger.js derives from the games.
 * @property {IDBObjectStore} uncounted The ids of games that changed since it last did.
 * @property {IDBObjectStore} account What account/sync.js knows of the account's copy.
 * @property {IDBObjectStore} unsent The ids of games that changed since it last sent them.
 */

const STORES = ["games", "ledger", "uncounted", "account", "unsent"];
const WAIT_MS = 4000;
// Importing ten years of games is one transaction.
const WORK_MS = 90_000;

/** @type {Promise<IDBDatabase> | null} */
let connection = null;
/** @type {Set<IDBTransaction>} */
const running = new Set();
/** @type {Promise<unknown>} Pending while the page is in the back/forward cache. */
let shown = Promise.resolve();

/**
 * @template T
 * @param {Promise<T>} promise
 * @returns {Promise<T>} Rejects once the time is up.
 */
export const inTime = (promise, ms = WAIT_MS) =>
  new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error("No answer in time")), ms);
    promise.then(resolve, reject).finally(() => clearTimeout(timer));
  });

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

async function open() {
  const request = indexedDB.open("cardsite", 1);
  request.onupgradeneeded = () => {
    for (const name of STORES) {
      request.result.createObjectStore(name, name === "games" ? { keyPath: "id" } : {});
    }
  };
  const database = await answer(request);
  database.onversionchange = () => database.close();
  return database;
}

function disconnect() {
  connection?.then((database) => database.close()).catch(() => {});
  connection = null;
}

/** @param {IDBTransaction} transaction */
function abort(transaction) {
  try {
    transaction.abort();
  } catch {
    // It has ended already.
  }
}

/** @type {typeof run} */
async function tryOnce(mode, work) {
  connection ??= open();
  const transaction = (await inTime(connection)).transaction(STORES, mode);
  const stores = Object.fromEntries(STORES.map((name) => [name, transaction.objectStore(name)]));
  const ended = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  // The first answer shows that no other page is holding the stores.
  const begun = answer(stores.games.count(""));
  const result = begun.then(() => work(/** @type {any} */ (stores)));
  running.add(transaction);
  try {
    await inTime(Promise.all([inTime(begun), result, ended]), WORK_MS);
    return await result;
  } catch (error) {
    abort(transaction);
    throw error;
  } finally {
    running.delete(transaction);
  }
}

/**
 * Does all of the work or none of it.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(stores: Stores) => T | Promise<T>} work It may await only `answer`, and may run again.
 * @returns {Promise<T>} Rejects if storage is blocked, full or silent.
 */
export async function run(mode, work) {
  for (let failures = 0; ; ) {
    const visit = shown;
    await visit;
    try {
      return await tryOnce(mode, work);
    } catch (error) {
      disconnect();
      if (visit === shown && ++failures === 2) throw error;
    }
  }
}

// In WebKit a cached page keeps its transactions, and every later page would wait for them.
addEventListener("pagehide", ({ persisted }) => {
  if (!persisted) return;
  shown = new Promise((resolve) => addEventListener("pageshow", resolve, { once: true }));
  running.forEach(abort);
  disconnect();
});

// Opening takes a phone a while. Whoever needs it next hears of any failure.
connection = open();
connection.catch(() => {});
