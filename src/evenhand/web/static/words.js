/**
 * A study's pages in the participant's language. Texts are written in English and looked up as they are shown.
 *
 * Letter case is ignored. Each {} in an English text stands for a part that is translated by itself, and then put
 * in for {0}, {1} and so on.
 */

/** @type {Map<string, string>} */
let known = new Map();
/** @type {[RegExp, string][]} */
let patterns = [];

/**
 * Also translates the text that the document has now.
 * @param {{language: string, words: Record<string, string>}} spoken
 */
export function speak({ language, words }) {
  const entries = Object.entries(words).sort(([a], [b]) => b.length - a.length);
  known = new Map(entries.map(([english, translation]) => [english.toLowerCase(), translation]));
  patterns = entries
    .filter(([english]) => english.includes("{}"))
    .map(([english, own]) => [patternOf(english), own]);
  document.documentElement.lang = language;
  const nodes = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (nodes.nextNode()) {
    const text = nodes.currentNode.textContent?.trim() ?? "";
    if (translated(text) !== text) nodes.currentNode.textContent = translated(text);
  }
  for (const part of document.querySelectorAll("[aria-label]"))
    part.ariaLabel = translated(part.ariaLabel ?? "");
}

/**
 * @param {string} text
 * @returns {string}
 */
export function translated(text) {
  const whole = known.get(text.toLowerCase());
  if (whole !== undefined || !/[a-z]/i.test(text)) return whole ?? text;
  for (const [pattern, translation] of patterns) {
    const parts = pattern.exec(text)?.slice(1);
    if (parts) return translation.replace(/\{(\d)\}/g, (_, place) => translated(parts[place]));
  }
  return text;
}

/** @param {string} english */
function patternOf(english) {
  const literals = english.split("{}").map((part) => part.replace(/[.*+?^$()|[\]\\]/g, "\\$&"));
  return new RegExp(`^${literals.join("(.*?)")}$`, "i");
}
