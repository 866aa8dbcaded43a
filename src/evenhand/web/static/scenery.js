/** The backdrop: a terrace at dusk. It is dark behind the fighters, so that they stand out. */

import { disc, line } from "./paint.js";

/** @import { Pen } from "./paint.js" */

const FLOOR_DEPTH = 34; // How far the floor reaches behind the fighters' feet.

/**
 * @param {Pen} pen
 * @param {number} width
 * @param {number} height
 * @param {number} floor
 */
export function drawScenery(pen, width, height, floor) {
  const horizon = floor - FLOOR_DEPTH;
  const sky = pen.createLinearGradient(0, 0, 0, horizon);
  sky.addColorStop(0, "#17123a");
  sky.addColorStop(0.45, "#43307a");
  sky.addColorStop(0.75, "#a5567f");
  pen.fillStyle = sky;
  pen.fillRect(0, 0, width, horizon);
  for (let star = 1; star <= 60; star++) {
    disc(
      pen,
      [(star * star * 37) % width, (star * 53) % (horizon * 0.45)],
      0.6 + (star % 3) / 2,
      "#ffffff77",
    );
  }
  disc(pen, [width / 2, horizon - 270], 135, "#ffd9a022");
  disc(pen, [width / 2, horizon - 270], 100, "#ffd9a055");
  drawHills(pen, width, horizon, 250, 1, "#3a2a69");
  drawHills(pen, width, horizon, 165, 4, "#2b2056");
  drawHills(pen, width, horizon, 80, 9, "#201845");

  pen.fillStyle = "#3b2f63";
  pen.fillRect(0, horizon, width, height - horizon);
  for (let board = -10; board <= 10; board++) {
    const [back, front] = [width / 2 + board * 56, width / 2 + board * 84];
    line(
      pen,
      [
        [back, horizon],
        [front, height],
      ],
      2,
      "#2a2150",
    );
  }
  line(
    pen,
    [
      [0, horizon],
      [width, horizon],
    ],
    5,
    "#6a58a8",
  );
}

/**
 * @param {Pen} pen
 * @param {number} width
 * @param {number} horizon
 * @param {number} height
 * @param {number} seed
 * @param {string} colour
 */
function drawHills(pen, width, horizon, height, seed, colour) {
  pen.beginPath();
  pen.moveTo(0, horizon);
  for (let x = 0; x < width + 40; x += 40) {
    pen.lineTo(x, horizon - height - 34 * Math.sin(x / 110 + seed) - 15 * Math.sin(x / 37 + seed * seed));
  }
  pen.lineTo(width, horizon);
  pen.fillStyle = colour;
  pen.fill();
}
