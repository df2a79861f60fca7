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

  const apply = () => {
    /** @type {Record<string, string>} */
    let saved = {};
    try {
      saved = { ...JSON.parse(localStorage.getItem("cardsite.settings") ?? "{}") };
    } catch {
      // Blocked or damaged storage leaves the defaults.
    }
    for (const [name, choices] of Object.entries(CHOICES)) {
      const choice = choices.includes(saved[name]) ? saved[name] : choices[0];
      document.documentElement.setAttribute(`data-${name}`, choice);
    }
  };

  apply();
  addEventListener("storage", apply);
}
