// What every page needs, as a classic script since it must run before the first paint: it puts the
// player's settings on the root element, where CSS and shared/settings.js read them, and works
// the bar.
{
  const root = document.documentElement;
  const byId = (/** @type {string} */ id) => document.getElementById(id);
  const choices = String(document.currentScript?.dataset.choices).split(" ");

  const read = (/** @type {string} */ key) => {
    try {
      return JSON.parse(localStorage.getItem(`cardsite.${key}`) ?? "null");
    } catch {
      // Blocked or damaged storage leaves the defaults.
    }
  };

  /** Chosen on this page, but refused by storage. */
  let unsaved = {};

  const apply = () => {
    const chosen = { ...read("settings"), ...unsaved };
    for (const [name, ...values] of choices.map((setting) => setting.split(":"))) {
      root.dataset[name] = values.includes(chosen[name]) ? chosen[name] : values[0];
    }
    const felt = getComputedStyle(root).getPropertyValue("--felt-deep").trim();
    document.querySelector("[name=theme-color]")?.setAttribute("content", felt);
    byId("mute")?.setAttribute("aria-pressed", String(root.dataset.sound === "on"));
    dispatchEvent(new Event("settings"));
  };

  window.chooseSetting = (name, value) => {
    unsaved = { ...unsaved, [name]: value };
    try {
      const all = { ...read("settings"), ...unsaved, v: 1 };
      localStorage.setItem("cardsite.settings", JSON.stringify(all));
      unsaved = {};
      return true;
    } catch {
      return false;
    } finally {
      apply();
    }
  };

  apply();
  for (const type of ["DOMContentLoaded", "pageshow", "storage"]) addEventListener(type, apply);
  matchMedia("(prefers-color-scheme: dark)").onchange = apply;

  const menuIsOpen = () => byId("menu")?.hidden === false;

  const showMenu = (/** @type {boolean} */ open) => {
    if (!open && byId("menu")?.contains(document.activeElement)) byId("menu-button")?.focus();
    byId("menu")?.toggleAttribute("hidden", !open);
    byId("menu-button")?.setAttribute("aria-expanded", String(open));
  };

  const within = (/** @type {Event} */ { target }, /** @type {string} */ selector) =>
    target instanceof Element && target.closest(selector);

  // Captured, so that the menu has closed before what was chosen in it takes the focus.
  const onClick = (/** @type {Event} */ event) => {
    if (within(event, "#menu-button")) showMenu(!menuIsOpen());
    else if (within(event, "#menu a, #menu button")) showMenu(false);
    else if (within(event, "#mute")) {
      window.chooseSetting("sound", root.dataset.sound === "on" ? "off" : "on");
    } else if (within(event, ".skip")) {
      // Following the link would replace a fragment that the page needs.
      event.preventDefault();
      byId("main")?.focus();
    }
  };

  const onKey = (/** @type {KeyboardEvent} */ event) => {
    if (event.key !== "Escape" || !menuIsOpen()) return;
    event.stopPropagation();
    showMenu(false);
  };

  addEventListener("click", onClick, true);
  addEventListener("keydown", onKey, true);
  for (const type of ["pointerdown", "focusin"]) {
    addEventListener(type, (event) => within(event, "#menu, #menu-button") || showMenu(false));
  }

  // The rest can wait until the page has loaded.
  root.toggleAttribute("data-first-load", !navigator.serviceWorker?.controller);
  addEventListener("load", () => {
    root.removeAttribute("data-first-load");
    const { worker, sync } = { ...byId("manifest")?.dataset };
    if (worker) navigator.serviceWorker?.register(worker).catch(() => {});
    if (sync && read("sync")) import(sync).catch(() => {});
  });
}
