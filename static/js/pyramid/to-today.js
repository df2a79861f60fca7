// A classic script, since it must run before the first paint: only the browser knows its date.
{
  const now = new Date();
  const local = new Date(now.getTime() - now.getTimezoneOffset() * 60_000);
  document.documentElement.hidden = true;
  location.replace(`${local.toISOString().slice(0, 10)}/`);
}
