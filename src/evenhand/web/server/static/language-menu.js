/** The menu of languages. A cookie keeps the choice, for all of Evenhand's pages. */

import { byIdAs } from "./dom.js";

const YEAR_SECONDS = 365 * 24 * 3600;
const menu = byIdAs("language", HTMLSelectElement);
const typedIn = /** @type {HTMLInputElement[]} */ ([...document.querySelectorAll("#setup input[id]")]);

// The page loads again in the new language. What was typed must stay, above all the player's name.
for (const input of typedIn) {
  input.value = sessionStorage.getItem(`typed-${input.id}`) ?? input.value;
  sessionStorage.removeItem(`typed-${input.id}`);
}
menu.value = document.documentElement.lang;
menu.onchange = () => {
  for (const input of typedIn) sessionStorage.setItem(`typed-${input.id}`, input.value);
  // biome-ignore lint/suspicious/noDocumentCookie: older Safari and Firefox have no cookieStore.
  document.cookie = `evenhand_language=${menu.value}; max-age=${YEAR_SECONDS}; path=/; samesite=strict`;
  location.reload();
};
