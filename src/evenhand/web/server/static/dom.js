/** Small helpers for the document. Text is only ever set as text. */

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} kind
 * @returns {T}
 */
export function byIdAs(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`The page has no ${kind.name} #${id}.`);
  return found;
}

/** @param {string} id */
export function byId(id) {
  return byIdAs(id, HTMLElement);
}

/**
 * Leaves unchanged text alone, since this runs for every frame.
 * @param {string} id
 * @param {string | number} text
 */
export function setText(id, text) {
  const [target, words] = [byId(id), String(text)];
  if (target.textContent !== words) target.textContent = words;
}

/**
 * @param {keyof HTMLElementTagNameMap} tag
 * @param {Record<string, string | boolean>} properties
 * @param {...(Node | string)} children
 * @returns {HTMLElement}
 */
export function make(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/**
 * @param {string} id Of a list.
 * @param {string[]} items
 */
export function showList(id, items) {
  byId(id).replaceChildren(...items.map((text) => make("li", {}, text)));
}

/**
 * @param {(string | (Node | string)[])[]} cells
 * @param {string} className
 */
export function row(cells, className = "") {
  return make("tr", { className }, ...cells.map((cell) => make("td", {}, ...[cell].flat())));
}
