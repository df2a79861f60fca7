// Waits on the "being dealt" page until the deal is there.

setInterval(async () => {
  const reply = await fetch(location.href, { method: "HEAD" }).catch(() => null);
  if (reply?.ok) location.reload();
}, 2000);
