/** Small helpers for the document. Text is only ever set as text. */

import { translated } from "./words.js";

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} kind
 * @returns {T}
 */
export function typed(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`The page has no ${kind.name} #${id}.`);
  return found;
}

/** @param {string} id */
export function byId(id) {
  return typed(id, HTMLElement);
}

/**
 * Leaves unchanged text alone, since this runs for every frame.
 * @param {string} id
 * @param {string | number} text
 */
export function say(id, text) {
  const [target, words] = [byId(id), translated(String(text))];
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
 * @param {(string | (Node | string)[])[]} cells
 * @param {string} className
 */
export function row(cells, className = "") {
  return make("tr", { className }, ...cells.map((cell) => make("td", {}, ...[cell].flat())));
}

/** @param {number | null} bal */
export function balText(bal) {
  return bal === null ? "not yet" : bal.toFixed(2);
}

/**
 * Empty for a figure that has no range, or is exact.
 * @param {import("./protocol.js").ErrorRange | null} range
 */
export function likelyText(range) {
  return range && range[0] < range[1] ? `likely ${range[0].toFixed(2)} to ${range[1].toFixed(2)}` : "";
}

/**
 * Bal for a narrow table, with any range in brackets. A dagger marks one that is by an earlier version of the measure.
 * @param {{bal: number | null, balRange: import("./protocol.js").ErrorRange | null, outdated?: boolean}} figure
 */
export function balWithRange({ bal, balRange, outdated }) {
  const [low, high] = balRange ?? [0, 0];
  const range = low < high ? [make("small", {}, ` (${low.toFixed(2)}–${high.toFixed(2)})`)] : [];
  return [`${balText(bal)}${outdated ? "†" : ""}`, ...range];
}
