/** The menu's picture: the player's figure shadow-boxing with each limb in turn. */

import { Arena } from "./arena.js";
import { typed } from "./dom.js";
import { FIGURE_HEIGHT } from "./poses.js";

/** @import { Fighter, Move } from "./protocol.js" */

const BEAT_FRAMES = 56;
/** @type {Move} */
const STRIKE = { length: 50, startup: 22, active: 6, kind: "high", shoots: false, reach: [145, 215] };
/** @type {Record<string, Move>} */
const MOVES = {
  STAND_A: STRIKE,
  STAND_B: { ...STRIKE, reach: [180, 150] },
  STAND_GUARD: { ...STRIKE, kind: "none" },
};
const arena = new Arena(typed("poster", HTMLCanvasElement), 1.3);

/** @param {number} seconds */
export function drawPoster(seconds) {
  const beat = Math.floor((seconds * 60) / BEAT_FRAMES);
  /** @type {Fighter} */
  const player = {
    x: 365,
    y: 0,
    facing: 1,
    action: beat % 4 < 2 ? "STAND_A" : "STAND_B",
    age: (seconds * 60) % BEAT_FRAMES,
    side: beat % 2 ? "right" : "left",
    hp: 1,
    energy: 0,
  };
  /** @type {Fighter} */
  const opponent = { ...player, x: 595, facing: -1, action: "STAND_GUARD" };
  arena.draw(
    { moves: MOVES, height: FIGURE_HEIGHT },
    { phase: "rest", fighters: [player, opponent], shots: [] },
    seconds,
  );
}
