// A player's day is their local date, written yyyy-mm-dd.

/** @param {Date} [moment] */
export function localDay(moment = new Date()) {
  const two = (/** @type {number} */ number) => String(number).padStart(2, "0");
  return `${moment.getFullYear()}-${two(moment.getMonth() + 1)}-${two(moment.getDate())}`;
}

/**
 * Calls back once for each later date that the page lives to see. It looks at the clock rather
 * than counting to midnight: days can have 23 or 25 hours, and a sleeping phone runs no timers.
 * @param {(day: string) => void} begin
 */
export function onNewDay(begin) {
  let latest = localDay();
  const look = () => {
    const day = localDay();
    if (day <= latest) return;
    latest = day;
    begin(day);
  };
  setInterval(look, 10_000);
  document.addEventListener("visibilitychange", look);
}

export function minutesToNextDay() {
  const now = new Date();
  const midnight = new Date(now.getFullYear(), now.getMonth(), now.getDate() + 1);
  return Math.ceil((midnight.getTime() - now.getTime()) / 60_000);
}
