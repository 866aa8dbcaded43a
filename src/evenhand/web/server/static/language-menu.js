/** The menu of languages. A cookie keeps the choice, for all of Evenhand's pages. */

import { writeCookie } from "./cookies.js";
import { byIdAs } from "./dom.js";

const menu = byIdAs("language", HTMLSelectElement);
const typedIn = /** @type {HTMLInputElement[]} */ ([
  ...document.querySelectorAll("#setup input[id], #new-player input"),
]);

// The page loads again in the new language. What was typed must stay, above all the player's name.
for (const input of typedIn) {
  input.value = sessionStorage.getItem(`typed-${input.id}`) ?? input.value;
  sessionStorage.removeItem(`typed-${input.id}`);
}
menu.value = document.documentElement.lang;
menu.onchange = () => {
  for (const input of typedIn) sessionStorage.setItem(`typed-${input.id}`, input.value);
  writeCookie("evenhand_language", menu.value);
  location.reload();
};
