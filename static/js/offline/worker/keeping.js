// Fetching ahead: the plan's pages, the games in progress, and every file that any of them names.

const BUDGET_BYTES = 400_000;
// What a visit's budget must still hold before another page is begun, for the page and its files.
const PAGE_BYTES = 20_000;
const HEADER_BYTES = 450;
const GIVE_UP_MS = 20_000;
const FRESH_MS = 3_600_000;
const SPARES = [1, 2, 3];
const MOST_GAMES = 100;
const LAST_OPENED = 8;
// As cardsite/web/assets.py finds a module's imports, and as Django writes a style sheet's links.
const LINKS =
  /(?:^(?:import|export) (?:[\w\s{},*]+ from )?|(?:await|=>) import\(|url\()"([^"]+)"/gm;

/** One round of fetching ahead. It rejects as soon as the network fails. */
class Keeper {
  /** @type {Map<string, Promise<string[]>>} The files that this round has seen, and their links. */
  #files = new Map();

  /**
   * @param {Cache} cache
   * @param {string} release
   * @param {{left: number}} budget
   * @param {boolean} savesData Then a page gets only the files that it loads as it opens.
   */
  constructor(cache, release, budget, savesData) {
    this.cache = cache;
    this.release = release;
    this.budget = budget;
    this.savesData = savesData;
  }

  /**
   * @param {string} address
   * @param {number} [freshMs] How old a kept copy may be.
   */
  async page(address, freshMs = Infinity) {
    const kept = await this.cache.match(address);
    if (!kept || Date.now() - Number(kept.headers.get("Kept")) > freshMs)
      await this.fetchPage(address);
  }

  /** @type {(key: string, source: string) => Promise<string | null>} The spare page's address. */
  async spare(key, source) {
    const kept = (await this.cache.match(key))?.headers.get(SPARE);
    const address = kept ?? (await this.fetchPage(source, { follows: true }));
    if (address && !kept)
      await this.cache.put(key, new Response("", { headers: { [SPARE]: address } }));
    return address;
  }

  /**
   * @param {string} address
   * @param {{follows?: boolean, cache?: RequestCache}} [how]
   * @returns {Promise<string | null>} Where it is now kept.
   */
  async fetchPage(address, { follows = false, cache = "default" } = {}) {
    if (this.budget.left < PAGE_BYTES) return null;
    const reply = await this.#fetch(address, cache);
    const html = await reply.text();
    // No sign-in page of a wireless network has this mark, and no page of another release.
    const isOurs = reply.status === 200 && html.includes(` data-release="${this.release}"`);
    if (!isOurs || (reply.redirected && !follows)) return null;
    const opening = html.replace(/<meta [^>]*>| data-[a-z]+="[^"]*"/g, "");
    await this.#keepFiles(namedIn(this.savesData ? opening : html, SITE.files));
    // The page can do without an answer that the site is too busy to give.
    for (const answer of answersIn(html)) await this.#keepFile(answer).catch(() => {});
    await this.cache.put(addressOf(reply.url), copyOf(reply, html));
    return addressOf(reply.url);
  }

  /** @param {string[]} addresses With all that they link to, however far. */
  async #keepFiles(addresses) {
    const seen = new Set();
    /** @type {(address: string) => Promise<unknown>} */
    const follow = async (address) => {
      if (seen.has(address)) return;
      seen.add(address);
      if (!this.#files.has(address)) this.#files.set(address, this.#keepFile(address));
      const links = (await this.#files.get(address)) ?? [];
      return this.savesData || Promise.all(links.map(follow));
    };
    await Promise.all(addresses.map(follow));
  }

  /** @type {(address: string) => Promise<string[]>} The files that it links to. */
  async #keepFile(address) {
    let file = await this.cache.match(address);
    if (!file) {
      const reply = (await caches.match(address)) ?? (await this.#fetch(address));
      const isPage = reply.headers.get("Content-Type")?.includes("html");
      const isPassing = reply.headers.get("Cache-Control") === "no-store";
      if (reply.status !== 200 || isPage || isPassing) throw new Error(`${address} did not arrive`);
      file = copyOf(reply, await reply.blob());
      await this.cache.put(address, file.clone());
    }
    if (!/\.(m?js|css)$/.test(address)) return [];
    return [...(await file.text()).matchAll(LINKS)]
      .map(([, link]) => new URL(link, location.origin + address))
      .filter(({ origin, pathname }) => origin === location.origin && neverChanges(pathname))
      .map(({ href }) => addressOf(href));
  }

  /** @type {(address: string, cache?: RequestCache) => Promise<Response>} */
  async #fetch(address, cache) {
    const reply = await fetch(address, { cache, signal: AbortSignal.timeout(GIVE_UP_MS) });
    // A proxy that streams names no length. Our pages and files shrink to less than a third.
    const length = reply.headers.get("Content-Length") ?? (await reply.clone().blob()).size / 3;
    this.budget.left -= Number(length) + HEADER_BYTES;
    return reply;
  }
}

/** @type {(reply: Response, body: BodyInit) => Response} */
function copyOf(reply, body) {
  const headers = new Headers(reply.headers);
  for (const name of ["Content-Encoding", "Content-Length", "Vary"]) headers.delete(name);
  headers.set("Kept", String(Date.now()));
  return new Response(body, { headers });
}

/**
 * Keeps what matters most first, since the budget or the network may end at any point.
 * @param {Visit} visit
 * @param {{left: number}} budget
 */
async function keepAhead({ address, yesterday, games, savesData }, budget) {
  const { language, path } = split(address);
  const signal = AbortSignal.timeout(GIVE_UP_MS);
  /** @type {Plan} */
  const plan = await (await fetch(inLanguage(language, SITE.plan), { signal })).json();
  if (!plan.release) throw new Error("That was not the site's plan");
  const cache = await caches.open(cacheName(language, plan.release));
  const keeper = new Keeper(cache, plan.release, budget, savesData);

  const standIn = inLanguage(language, SITE.standIn);
  const days = Object.keys(plan.days).filter((day) => day >= yesterday);
  const dailies = days.sort().flatMap((day) => plan.days[day]);
  const open = (games ?? []).filter((game) => isUnder(game, plan.tables)).slice(0, MOST_GAMES);
  const wanted = [standIn, ...plan.pages, ...dailies, ...open];

  await keeper.page(standIn);
  if (savesData) return dropOtherReleases(plan.release, cache, wanted);

  // The browser's own cache has the page that it has just shown.
  const here = inLanguage(language, path);
  const shown = wanted.find((page) => page === here.split("?")[0]) ?? here;
  if (wanted.includes(shown) || isUnder(shown, plan.tables)) {
    await keeper.fetchPage(shown, { cache: shown === address ? "force-cache" : "default" });
  }
  for (const page of plan.pages) await keeper.page(page, FRESH_MS);
  for (const page of [...dailies, ...open]) await keeper.page(page);
  const spares = [];
  for (const number of SPARES) {
    for (const [start, source] of Object.entries(plan.spares)) {
      const key = `${start}?spare=${number}`;
      spares.push(key, (await keeper.spare(key, source)) ?? key);
    }
  }
  if (!games) return;
  await prune(cache, [...wanted, ...spares], LAST_OPENED);
  await dropOtherReleases(plan.release, cache, wanted);
}
