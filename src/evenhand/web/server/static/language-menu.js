/** The menu of languages. A cookie keeps the choice, for all of Evenhand's pages. */

import { byIdAs } from "./dom.js";

const YEAR_SECONDS = 365 * 24 * 3600;
const menu = byIdAs("language", HTMLSelectElement);

menu.value = document.documentElement.lang;
menu.onchange = () => {
  // biome-ignore lint/suspicious/noDocumentCookie: older Safari and Firefox have no cookieStore.
  document.cookie = `evenhand_language=${menu.value}; max-age=${YEAR_SECONDS}; path=/; samesite=strict`;
  location.reload();
};
