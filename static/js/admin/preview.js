// Shows an entry's Markdown as the site will, while it is being typed.

const PAUSE_MS = 250;

const preview = /** @type {HTMLElement} */ (document.getElementById("preview"));
const form = /** @type {HTMLFormElement} */ (preview.closest("form"));
let latest = 0;

async function render() {
  const turn = ++latest;
  await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
  if (turn !== latest) return;
  const html = await fetchPreview().catch(() => null);
  if (turn !== latest) return;
  if (html === null) preview.textContent = preview.dataset.failed ?? "";
  else preview.innerHTML = html;
}

async function fetchPreview() {
  const reply = await fetch(preview.dataset.url ?? "", {
    method: "POST",
    body: new FormData(form),
    redirect: "error",
  });
  return reply.ok ? reply.text() : null;
}

document.getElementById("id_body")?.addEventListener("input", render);

export {};
