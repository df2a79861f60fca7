// Today's deals with their state, the time to the next ones, and games to continue.

import { currentStreak, dayStates, onProgressChanged, unfinishedGames } from "./progress/glance.js";
import { localDay, minutesToNextDay, onNewDay } from "./shared/days.js";
import { find, findAll } from "./shared/page.js";
import { fill, gettext, ngettext } from "./shared/text.js";

const MOST_TO_CONTINUE = 4;

/** @type {Record<string, string>} */
const STATES = { won: gettext("Won"), lost: gettext("Played"), begun: gettext("Continue") };

async function showToday() {
  const today = localDay();
  const tiles = /** @type {HTMLAnchorElement[]} */ (findAll("[data-level]"));
  for (const tile of tiles) {
    // Straight to the dated page, which saves a round trip.
    tile.dataset.undated ??= tile.href;
    tile.href = `${tile.dataset.undated}${today}/`;
  }
  /** @type {Record<string, string | undefined>} */
  const states = (await dayStates(today))[today] ?? {};
  for (const tile of tiles) {
    const state = states[tile.dataset.level ?? ""] ?? "";
    tile.dataset.state = state;
    find("small", tile).textContent = STATES[state] ?? gettext("Play");
  }
  const days = await currentStreak(today);
  const streak = ngettext("%(days)s-day streak", "%(days)s-day streak", days);
  find("#streak").textContent = days ? fill(streak, { days }) : "";
}

function showClock() {
  const left = minutesToNextDay();
  const time = { hours: Math.floor(left / 60), minutes: left % 60 };
  const told = time.hours
    ? gettext("New deals in %(hours)s h %(minutes)s min")
    : gettext("New deals in %(minutes)s min");
  find("#next-deals").textContent = fill(told, time);
}

async function showUnfinished() {
  const section = document.getElementById("continue");
  if (!section) return;
  const games = await unfinishedGames();
  const match = games.find(({ game, day }) => game === "levelx" && !day);
  find("#match").setAttribute("href", match?.url ?? "/levelx/#quick");
  find("#match b").textContent = match ? gettext("Your match") : gettext("Quick match");
  find("#match small").textContent = match ? STATES.begun : gettext("Play");

  const items = games.slice(0, MOST_TO_CONTINUE).map((unfinished) => {
    const [item, link, title, detail] = ["li", "a", "b", "small"].map((tag) =>
      document.createElement(tag),
    );
    title.textContent = unfinished.title;
    detail.textContent = unfinished.detail;
    link.setAttribute("href", unfinished.url);
    link.append(title, " ", detail);
    item.append(link);
    return item;
  });
  find("ul", section).replaceChildren(...items);
  section.hidden = items.length === 0;
}

function showAll() {
  showClock();
  showToday();
  showUnfinished();
}

showAll();
setInterval(showClock, 10_000);
onNewDay(showAll);
onProgressChanged(showAll);
