/** A body's 20 joints as a stick figure, with each side in its colour and its letter. */

import { COLOURS, circle, disc, label, line, SIDE_LETTERS, SIDES } from "./canvas.js";

/** @import { Pen, Point } from "./canvas.js" */

const HEAD = 3;
const TRUNK = [4, 8, 16, 12, 4];
const ARMS = { left: [4, 5, 6], right: [8, 9, 10] };
const LEGS = { left: [12, 13, 14], right: [16, 17, 18] };

/**
 * @param {Pen} pen
 * @param {Point[]} joints
 * @param {number} thickness
 * @param {boolean[]} [seen] Without it, every joint is drawn.
 */
export function drawStick(pen, joints, thickness, seen) {
  /** @param {number[]} chain */
  const shown = (chain) => chain.filter((joint) => !seen || seen[joint]).map((joint) => joints[joint]);
  line(pen, shown(TRUNK), thickness, COLOURS.ink);
  for (const head of shown([HEAD])) circle(pen, head, 2 * thickness, thickness / 1.5, COLOURS.ink);
  for (const side of SIDES) {
    line(pen, shown(LEGS[side]), thickness, COLOURS[side]);
    line(pen, shown(ARMS[side]), thickness, COLOURS[side]);
    for (const wrist of shown(ARMS[side].slice(-1))) {
      disc(pen, wrist, 1.7 * thickness, COLOURS[side]);
      label(pen, SIDE_LETTERS[side], wrist, 2.4 * thickness, COLOURS.ink);
    }
  }
}
