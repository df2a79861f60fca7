// Keeps a page's `data-live` parts current, until one of them says `data-settled`.

const PAUSE_MS = 1500;

/** What the server last sent for each part. Form tokens differ every time, so they are left out. */
const shown = new Map([...parts(document)].map((part) => [part.id, fingerprint(part)]));

/** @param {Document} page */
function parts(page) {
  return page.querySelectorAll("[data-live]");
}

/** @param {Element} part */
function fingerprint(part) {
  return part.outerHTML.replace(/name="csrfmiddlewaretoken" value="\w+"/g, "");
}

/** @param {Element} fresh */
function show(fresh) {
  const stale = document.getElementById(fresh.id);
  if (!stale || shown.get(fresh.id) === fingerprint(fresh)) return;
  shown.set(fresh.id, fingerprint(fresh));
  const link = stale.querySelector("a:focus")?.getAttribute("href");
  stale.replaceWith(fresh);
  [...fresh.querySelectorAll("a")]
    .find((each) => each.getAttribute("href") === link)
    ?.focus({ preventScroll: true });
}

async function refresh() {
  try {
    const reply = await fetch(location.href);
    parts(new DOMParser().parseFromString(await reply.text(), "text/html")).forEach(show);
  } catch {
    // The server may be restarting, and the next round asks again.
  }
}

while (!document.querySelector("[data-settled]")) {
  await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
  if (!document.hidden) await refresh();
}

export {};
