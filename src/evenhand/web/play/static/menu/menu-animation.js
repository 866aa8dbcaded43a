/** The menu's picture: the player's fighter and a rival, who take turns to strike and to guard. */

import { FRAMES_PER_SECOND, reducedMotion } from "../../../server/static/canvas.js";
import { byIdAs } from "../../../server/static/dom.js";
import { Arena, tallestFighter } from "../arena/arena.js";
import { STAGE_WIDTH } from "../arena/viewport.js";
import { FIGURE_HEIGHT } from "../fighter/rig.js";

/** @import { FighterView, GameView, MoveView } from "../../../messages.js" */

const BEAT_FRAMES = 80;
const APART = 215;
const MAX_ZOOM = 1.9;
/** @type {MoveView} */
const STRIKE = { length: 56, startup: 32, active: 6, kind: "high", shoots: false, reach: [150, 215] };
/** @type {[FighterView["side"], string, string][]} The side, and the actions of the player and the rival. */
const BEATS = [
  ["left", "STAND", "STAND"],
  ["left", "STAND_A", "STAND_GUARD"],
  ["right", "STAND_A", "STAND_GUARD"],
  ["left", "STAND_GUARD", "STAND_A"],
  ["left", "STAND", "STAND"],
  ["left", "STAND_B", "STAND_GUARD"],
  ["right", "STAND_B", "STAND_GUARD"],
  ["right", "STAND_GUARD", "STAND_B"],
];
const canvas = byIdAs("menu-animation", HTMLCanvasElement);
const arena = new Arena(canvas, MAX_ZOOM);

/**
 * With reduced motion it is a still picture. With no look, the player practises alone.
 * @param {number} seconds
 * @param {Partial<Pick<GameView, "look" | "belt">>} shown The rival's look, and the player's belt.
 */
export function drawMenuAnimation(seconds, shown = {}) {
  const height = Math.min(FIGURE_HEIGHT, tallestFighter(canvas));
  if (height <= 0) return; // It is hidden.
  const frame = reducedMotion.matches ? 0 : seconds * FRAMES_PER_SECOND;
  const [side, ...actions] = BEATS[Math.floor(frame / BEAT_FRAMES) % BEATS.length];
  const scale = height / FIGURE_HEIGHT;
  /** @type {FighterView[]} */
  const fighters = actions.map((action, index) => ({
    x: STAGE_WIDTH / 2 + (index - 0.5) * APART * scale,
    y: 0,
    facing: index === 0 ? 1 : -1,
    action,
    age: frame % BEAT_FRAMES,
    side,
    hp: 1,
    energy: 0,
  }));
  arena.draw({ ...shown, moves: movesAt(scale), height }, { phase: "rest", fighters, shots: [] }, seconds);
}

/**
 * @param {number} scale
 * @returns {Record<string, MoveView>}
 */
function movesAt(scale) {
  return {
    STAND: { ...STRIKE, kind: "none" },
    STAND_GUARD: { ...STRIKE, kind: "none" },
    STAND_A: { ...STRIKE, reach: [150 * scale, 215 * scale] },
    STAND_B: { ...STRIKE, reach: [180 * scale, 150 * scale] },
  };
}
