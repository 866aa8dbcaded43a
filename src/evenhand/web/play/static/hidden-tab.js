/** Nothing goes on in a tab that nobody can see. */

/**
 * A phase can also begin while the tab is hidden, so each new one is paused too.
 * @param {() => void} pause Does nothing where there is nothing to pause.
 */
export function pauseWhileHidden(pause) {
  // Also on coming back: a tab that the browser froze could say nothing when it was hidden.
  document.addEventListener("visibilitychange", pause);
  new MutationObserver(() => document.hidden && pause()).observe(document.body, {
    attributeFilter: ["data-phase"],
  });
}
