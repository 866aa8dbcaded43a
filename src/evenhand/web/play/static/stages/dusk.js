/** A terrace at dusk. Plain studies show it, so it is part of their conditions and must not change. */

import { disc, line } from "../../../server/static/canvas.js";
import { STAGE_WIDTH, VIEW_WIDTH } from "../arena/viewport.js";

/** @import { Pen, Point } from "../../../server/static/canvas.js" */

const HORIZON = -34; // The floor reaches behind the fighters' feet.
const MIDDLE = STAGE_WIDTH / 2;
const LEFT = MIDDLE - VIEW_WIDTH / 2;
const HILL_STEP = 40;

/**
 * @param {Pen} pen With its origin at the stage's left end, on the floor.
 * @param {number} above How much of the canvas is above the floor.
 * @param {number} below
 */
export function drawDusk(pen, above, below) {
  const sky = pen.createLinearGradient(0, -600, 0, HORIZON);
  sky.addColorStop(0, "#17123a");
  sky.addColorStop(0.35, "#43307a");
  sky.addColorStop(0.65, "#a5567f");
  pen.fillStyle = sky;
  pen.fillRect(LEFT, -above, VIEW_WIDTH, above);
  for (let star = 1; star <= 60; star++) {
    disc(pen, [(star * star * 37) % STAGE_WIDTH, -380 - ((star * 53) % 300)], 0.6 + (star % 3) / 2, "#fff7");
  }
  disc(pen, [MIDDLE, -290], 120, "#ffd9a022");
  disc(pen, [MIDDLE, -290], 88, "#ffd9a055");
  drawHills(pen, 280, 1, "#3a2a69");
  drawHills(pen, 195, 4, "#2b2056");
  drawHills(pen, 110, 9, "#201845");

  pen.fillStyle = "#3b2f63";
  pen.fillRect(LEFT, HORIZON, VIEW_WIDTH, below - HORIZON);
  for (let board = -9; board <= 9; board++) {
    /** @type {Point} */
    const back = [MIDDLE + board * 56, HORIZON];
    line(pen, [back, [MIDDLE + board * 84, below]], 2, "#2a2150");
  }
  pen.fillStyle = "#6a58a8";
  pen.fillRect(LEFT, HORIZON - 3, VIEW_WIDTH, 5);
}

/**
 * @param {Pen} pen
 * @param {number} height
 * @param {number} seed
 * @param {string} colour
 */
function drawHills(pen, height, seed, colour) {
  pen.beginPath();
  pen.moveTo(LEFT, HORIZON);
  for (let x = LEFT; x <= LEFT + VIEW_WIDTH; x += HILL_STEP) {
    pen.lineTo(x, -height - 34 * Math.sin(x / 110 + seed) - 15 * Math.sin(x / 37 + seed * seed));
  }
  pen.lineTo(LEFT + VIEW_WIDTH, HORIZON);
  pen.fillStyle = colour;
  pen.fill();
}
