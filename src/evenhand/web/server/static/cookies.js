/** Choices that hold for all of Evenhand's pages. Unlike a page's storage, cookies are shared between ports. */

const YEAR_SECONDS = 365 * 24 * 3600;

/** @param {string} name */
export function readCookie(name) {
  return new URLSearchParams(document.cookie.replaceAll("; ", "&")).get(name);
}

/**
 * @param {string} name
 * @param {string} value
 */
export function writeCookie(name, value) {
  // biome-ignore lint/suspicious/noDocumentCookie: older Safari and Firefox have no cookieStore.
  document.cookie = `${name}=${encodeURIComponent(value)}; max-age=${YEAR_SECONDS}; path=/; samesite=strict`;
}
