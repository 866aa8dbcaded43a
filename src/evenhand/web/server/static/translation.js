/** Text in the page's language. common/translation.py describes the scheme. */

export const language = document.documentElement.lang;
/** @type {Map<string, string | Record<string, string>>} */
const catalogue = new Map(Object.entries(await (await fetch(`/_catalogue/${language}`)).json()));
const plurals = new Intl.PluralRules(language);

/** @typedef {Record<string, string | number>} Values They fill a message's {blanks}. */

/**
 * @param {string} message
 * @param {Values} [values]
 */
export function tr(message, values) {
  return fill(String(catalogue.get(message) || message), values);
}

/**
 * @param {string} singular
 * @param {string} plural
 * @param {Values & {count: number}} values
 */
export function trPlural(singular, plural, values) {
  const forms = catalogue.get(singular);
  const form = typeof forms === "object" && forms[plurals.select(values.count)];
  return fill(form || (values.count === 1 ? singular : plural), values);
}

/**
 * For English words that have more than one meaning.
 * @param {string} context
 * @param {string} message
 */
export function trContext(context, message) {
  return String(catalogue.get(`${context}\x04${message}`) || message);
}

/**
 * @param {string} text
 * @param {Values} [values]
 */
function fill(text, values) {
  return values ? text.replace(/\{(\w+)\}/g, (_, name) => String(values[name])) : text;
}
