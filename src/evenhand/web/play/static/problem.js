/** The line at the top that says what is wrong, or gives a notice. */

import { byId, setText } from "../../server/static/dom.js";

/**
 * @param {string} message Empty to take it away.
 * @param {"fault" | "notice"} kind
 */
export function showProblem(message, kind = "fault") {
  byId("problem").className = kind;
  setText("problem-text", message);
  byId("problem").hidden = !message;
}

/** A fault stays, but a notice is of no more use once a game has begun. */
export function dropNotice() {
  if (byId("problem").className === "notice") showProblem("");
}

byId("dismiss").addEventListener("click", () => showProblem(""));
