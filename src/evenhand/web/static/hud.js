/** The bars, the clock and the announcements over the fight. */

import { byId, say } from "./dom.js";

/** @import { Body, Bout, Frame, Game } from "./protocol.js" */
/** @typedef {Bout & Pick<Frame, "phase" | "round" | "countdown" | "hpDiffs">} Shown */

const FIGHT_BANNER_FRAMES = 40;

/**
 * @param {Game} game
 * @param {Shown} frame
 * @param {Body | null} body
 */
export function showHud(game, frame, body) {
  for (const [index, fighter] of frame.fighters.entries()) {
    const wins = frame.hpDiffs.filter((diff) => (index === 0 ? diff > 0 : diff < 0)).length;
    say(`name-${index}`, index === 0 ? game.player : game.opponent);
    say(`wins-${index}`, "★".repeat(wins));
    say(`hp-${index}`, fighter.hp);
    fill(`hp-bar-${index}`, fighter.hp / game.hp);
    fill(`lost-${index}`, fighter.hp / game.hp);
    fill(`energy-${index}`, fighter.energy / game.energy);
  }
  const done = game.study?.roundsDone ?? 0;
  say("clock", game.study?.hasClock === false ? "∞" : frame.clock);
  say("round", `Round ${done + frame.round}/${done + game.rounds}`);
  say("banner", banner(frame));
  const [title, note] = waiting(game, frame, body);
  say("waiting-title", title);
  say("waiting-note", note);
}

/**
 * @param {Game} game
 * @param {Shown} frame
 * @param {Body | null} body
 */
function waiting({ control, study }, { phase, frame, round }, body) {
  if (phase === "away") return ["Where are you?", body?.advice ?? "The fight goes on when I can see you."];
  const note = control === "body" ? "Hold both hands overhead to continue." : "Press P to continue.";
  if (study && phase === "rest") return [`Round ${study.roundsDone + round} is over`, note];
  return [study && frame === 0 ? study.heading : "Paused", note];
}

/**
 * @param {string} id
 * @param {number} share
 */
function fill(id, share) {
  byId(id).style.setProperty("--share", String(share));
}

/** @param {Shown} frame */
function banner({ phase, countdown, frame, fighters: [player, opponent] }) {
  if (phase === "countdown") return countdown;
  if (phase === "fight") return frame < FIGHT_BANNER_FRAMES ? "FIGHT!" : "";
  if (phase !== "finish") return "";
  return player.hp > opponent.hp ? "YOU WIN!" : player.hp < opponent.hp ? "YOU LOSE" : "DRAW";
}
