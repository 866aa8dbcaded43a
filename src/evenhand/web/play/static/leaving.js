/** Leaving in mid-round: the Back button pauses first, and a round that is lost all the same is reported. */

import { tr } from "../../server/static/translation.js";

/** @import { FrameView, GameView } from "../../messages.js" */

const KEY = "unfinished-round-of";
const INTERRUPTING = ["countdown", "paused", "away"];

/**
 * As a phase begins.
 * @param {GameView} game
 * @param {FrameView} frame
 */
export function noteRound(game, { phase }) {
  if (phase === "fight" && !game.study) sessionStorage.setItem(KEY, game.player);
  else if (!INTERRUPTING.includes(phase)) forgetRound();
}

export function forgetRound() {
  sessionStorage.removeItem(KEY);
}

/** What to tell the player, once, if a reload or a lost connection has ended a round. */
export function lostRound() {
  const player = sessionStorage.getItem(KEY);
  forgetRound();
  return (
    player &&
    tr("{player}'s round was interrupted, so it was not saved. Finished rounds are safe.", { player })
  );
}

/** Give the Back button a step to take within this page. */
export function holdBack() {
  if (!history.state?.isPlaying) history.pushState({ isPlaying: true }, "");
}

export function releaseBack() {
  if (history.state?.isPlaying) history.replaceState(null, "");
}
