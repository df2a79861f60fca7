// A table's keys.

/**
 * A letter in lower case, or the key's name. On a layout without Latin letters, a key counts as
 * the letter that it has on a Latin one.
 * @param {{key: string, code: string}} press
 */
export function keyOf({ key, code }) {
  if (key.length > 1) return key;
  const isForeign = /(?!\p{Script=Latin})[\p{L}\p{M}]/u.test(key);
  return (isForeign && code.startsWith("Key") ? code.slice(3) : key).toLowerCase();
}

/**
 * Hears keys wherever focus is, except in a field, a dialog or the open menu.
 * @param {(key: string, press: KeyboardEvent) => unknown} act Returns true if it used the key.
 */
export function onKey(act) {
  document.addEventListener("keydown", (press) => {
    const focused = /** @type {Element} */ (press.target);
    const isTaken = focused.closest("input, select, textarea, dialog[open]");
    const isMenuOpen = document.getElementById("menu")?.getClientRects().length;
    if (isTaken || isMenuOpen || press.altKey || press.defaultPrevented) return;
    if (act(keyOf(press), press) === true) press.preventDefault();
  });
}
