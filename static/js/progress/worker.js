// The service worker. Its one job is to show the offline page when the site cannot be reached. It
// keeps no other page and no board, so it can serve nothing stale. The view puts OFFLINE above this.

const worker = /** @type {any} */ (self);
const CACHE = `offline-${OFFLINE.version}`;

worker.oninstall = (/** @type {any} */ event) => {
  event.waitUntil(
    caches.open(CACHE).then((cache) => cache.addAll([OFFLINE.page, ...OFFLINE.files])),
  );
  worker.skipWaiting();
};

worker.onactivate = (/** @type {any} */ event) => event.waitUntil(takeOver());

async function takeOver() {
  for (const name of await caches.keys()) if (name !== CACHE) await caches.delete(name);
  // Pages are then fetched while the worker wakes, rather than after.
  await worker.registration.navigationPreload?.enable();
  await worker.clients.claim();
}

worker.onfetch = (/** @type {any} */ event) => {
  const { method, mode, url } = event.request;
  const { pathname } = new URL(url);
  if (method !== "GET") return;
  if (mode === "navigate") event.respondWith(fromNetworkOr(OFFLINE.page, event));
  else if (OFFLINE.files.includes(pathname)) event.respondWith(fromNetworkOr(pathname, event));
};

/**
 * @param {string} kept
 * @param {{request: Request, preloadResponse?: Promise<Response | undefined>}} event
 */
async function fromNetworkOr(kept, event) {
  try {
    const early = await event.preloadResponse?.catch(() => undefined);
    return early && early.type !== "error" ? early : await fetch(event.request);
  } catch {
    return (await caches.match(kept, { ignoreVary: true })) ?? Response.error();
  }
}
