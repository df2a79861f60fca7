// The offline page stands at the address that was asked for, so loading it again is the retry.

const LOOK_MS = 5000;
const standsIn = location.pathname !== "/offline/";

async function carryOnIfReachable() {
  const reply = await fetch(location.href, { method: "HEAD" }).catch(() => null);
  if (reply) location.reload();
}

document.querySelector("#retry")?.addEventListener("click", () => {
  if (standsIn) location.reload();
  else location.assign("/");
});

if (standsIn) {
  addEventListener("online", carryOnIfReachable);
  // No event tells when it was the site, not the device, that was away.
  setInterval(() => document.hidden || carryOnIfReachable(), LOOK_MS);
}

export {};
