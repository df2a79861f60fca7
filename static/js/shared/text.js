// The browser's messages, translated by Django's catalogue where the page has loaded one.

/** @param {string} message */
export const gettext = (message) => globalThis.window?.django?.gettext(message) ?? message;

/** @type {(context: string, message: string) => string} */
export const pgettext = (context, message) =>
  globalThis.window?.django?.pgettext(context, message) ?? message;

/**
 * @param {string} one
 * @param {string} many
 * @param {number} count
 */
export const ngettext = (one, many, count) =>
  globalThis.window?.django?.ngettext(one, many, count) ?? (count === 1 ? one : many);

/**
 * Fills a message's `%(name)s` gaps.
 * @param {string} message
 * @param {Record<string, string | number>} values
 */
export const fill = (message, values) =>
  message.replace(/%\((\w+)\)s/g, (_, name) => String(values[name]));

/**
 * A page's address in this page's language.
 * @param {string} path Such as `/pyramid/`.
 */
export const local = (path) =>
  (globalThis.document?.documentElement.getAttribute("data-prefix") ?? "") + path;
