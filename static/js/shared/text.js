// The browser's messages, translated by Django's catalogue where the page has loaded one.

/** @param {string} message */
export const gettext = (message) => window.django?.gettext(message) ?? message;

/**
 * @param {string} one
 * @param {string} many
 * @param {number} count
 */
export const ngettext = (one, many, count) =>
  window.django?.ngettext(one, many, count) ?? (count === 1 ? one : many);

/**
 * Fills a message's `%(name)s` gaps.
 * @param {string} message
 * @param {Record<string, string | number>} values
 */
export const fill = (message, values) =>
  message.replace(/%\((\w+)\)s/g, (_, name) => String(values[name]));
