// A classic script, since it must run before the first paint: it puts the player's settings on
// the root element, where CSS and shared/settings.js read them.
{
  const CHOICES = {
    theme: ["auto", "light", "dark"],
    suits: ["two", "four"],
    hand: ["right", "left"],
    motion: ["normal", "slow", "fast", "off"],
    hints: ["move", "nudge"],
    light: ["off", "on"],
  };

  const read = (/** @type {string} */ key) => {
    try {
      return JSON.parse(localStorage.getItem(`cardsite.${key}`) ?? "null");
    } catch {
      // Blocked or damaged storage leaves the defaults.
    }
  };

  const apply = () => {
    const saved = { ...read("settings") };
    for (const [name, choices] of Object.entries(CHOICES)) {
      const choice = choices.includes(saved[name]) ? saved[name] : choices[0];
      document.documentElement.setAttribute(`data-${name}`, choice);
    }
    // The browser's own bars follow a chosen theme too.
    for (const [place, meta] of document.querySelectorAll("[name=theme-color]").entries()) {
      const theme = CHOICES.theme[place + 1];
      const forced = saved.theme === theme ? "all" : "not all";
      const chosen = CHOICES.theme.indexOf(saved.theme) > 0;
      meta.setAttribute("media", chosen ? forced : `(prefers-color-scheme: ${theme})`);
    }
  };

  apply();
  addEventListener("storage", apply);
  addEventListener("pageshow", apply);

  // The rest can wait until the page has loaded.
  addEventListener("load", () => {
    const { worker, sync } = { ...document.getElementById("manifest")?.dataset };
    if (worker) navigator.serviceWorker?.register(worker).catch(() => {});
    if (sync && read("sync")) import(sync).catch(() => {});
  });
}
