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
  say("clock", frame.clock);
  say("round", `Round ${frame.round}/${game.rounds}`);
  say("banner", banner(frame));
  if (frame.phase === "away") {
    say("waiting-title", "Where are you?");
    say("waiting-note", body?.advice ?? "The fight goes on when I can see you.");
  } else {
    say("waiting-title", "Paused");
    say(
      "waiting-note",
      game.control === "body" ? "Hold both hands overhead to continue." : "Press P to continue.",
    );
  }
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
