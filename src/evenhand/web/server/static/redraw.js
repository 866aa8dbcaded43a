/** Updating the page in place, so that a new message takes neither the focus nor a choice away. */

import { byId, byIdAs } from "./dom.js";

/** @type {Map<string, string>} */
const drawn = new Map();

/**
 * @param {string} id
 * @param {unknown} source All that the children depend on.
 * @param {() => (Node | string)[]} children
 * @returns {boolean} Whether it had changed.
 */
export function redraw(id, source, children) {
  const signature = JSON.stringify(source);
  if (drawn.get(id) === signature) return false;
  drawn.set(id, signature);
  byId(id).replaceChildren(...children());
  return true;
}

/**
 * @param {string} id
 * @param {[string | number, string][]} choices Each value, and its words.
 * @param {string} [usual]
 * @returns {string} The value that is chosen.
 */
export function setOptions(id, choices, usual) {
  const select = byIdAs(id, HTMLSelectElement);
  const before = select.value;
  if (redraw(id, choices, () => choices.map(([value, words]) => new Option(words, String(value))))) {
    const values = choices.map(([value]) => String(value));
    select.value = [before, usual].find((value) => value && values.includes(value)) ?? values[0];
  }
  return select.value;
}

/** @param {Record<string, unknown>} shown By id. */
export function setVisible(shown) {
  for (const [id, isShown] of Object.entries(shown)) byId(id).hidden = !isShown;
}

/** @param {string} id */
export function selected(id) {
  return byIdAs(id, HTMLSelectElement).value;
}
