/** The menu's picture: the player's figure shadow-boxing with each limb in turn. */

import { byIdAs } from "../../server/static/dom.js";
import { Arena } from "./arena.js";
import { FIGURE_HEIGHT } from "./fighter-poses.js";

/** @import { FighterView, MoveView } from "../../messages.js" */

const BEAT_FRAMES = 56;
/** @type {MoveView} */
const STRIKE = { length: 50, startup: 22, active: 6, kind: "high", shoots: false, reach: [145, 215] };
/** @type {Record<string, MoveView>} */
const MOVES = {
  STAND_A: STRIKE,
  STAND_B: { ...STRIKE, reach: [180, 150] },
  STAND_GUARD: { ...STRIKE, kind: "none" },
};
const arena = new Arena(byIdAs("menu-animation", HTMLCanvasElement), 1.3);

/** @param {number} seconds */
export function drawMenuAnimation(seconds) {
  const beat = Math.floor((seconds * 60) / BEAT_FRAMES);
  /** @type {FighterView} */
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
  /** @type {FighterView} */
  const opponent = { ...player, x: 595, facing: -1, action: "STAND_GUARD" };
  arena.draw(
    { moves: MOVES, height: FIGURE_HEIGHT },
    { phase: "rest", fighters: [player, opponent], shots: [] },
    seconds,
  );
}
