/** The shapes that stages are painted with. The origin is at the stage's left end, on the floor, and up is negative. */

import { disc, line } from "../../../server/static/canvas.js";
import { STAGE_WIDTH } from "../arena/viewport.js";

/** @import { Pen, Point } from "../../../server/static/canvas.js" */
/** @typedef {string | CanvasGradient} Fill */
/** @typedef {(low: number, high: number) => number} Random */

export const MIDDLE = STAGE_WIDTH / 2;
export const WIDTH = 1040;
export const LEFT = MIDDLE - WIDTH / 2;
export const RIGHT = MIDDLE + WIDTH / 2;
/** Plain colour reaches this far, for a canvas of any shape. The usual one shows from -680 to 62. */
export const [TOP, BOTTOM] = [-2400, 600];
/** The far edge of the floor. */
export const BACK = -70;
/** The height at which the floor's lines would meet. */
const VANISHING = -330;

/**
 * The same seed gives the same numbers, so a stage always looks the same.
 * @param {number} seed
 * @returns {Random}
 */
export function seededRandom(seed) {
  const [multiplier, modulus] = [48271, 2 ** 31 - 1];
  let state = (seed * multiplier) % modulus;
  return (low, high) => {
    state = (state * multiplier) % modulus;
    return low + ((high - low) * state) / modulus;
  };
}

/**
 * The numbers from `first` up to and including `last`.
 * @param {number} first
 * @param {number} last
 * @param {number} step
 */
export function range(first, last, step = 1) {
  return Array.from({ length: Math.floor((last - first) / step) + 1 }, (_, index) => first + index * step);
}

/**
 * Colours spread evenly from one height down to another.
 * @param {Pen} pen
 * @param {number} top
 * @param {number} bottom
 * @param {string[]} colours
 */
export function gradient(pen, top, bottom, colours) {
  const made = pen.createLinearGradient(0, top, 0, bottom);
  for (const [index, colour] of colours.entries()) made.addColorStop(index / (colours.length - 1), colour);
  return made;
}

/**
 * @param {Pen} pen
 * @param {Point} corner The top left one.
 * @param {Point} size
 * @param {Fill} fill
 * @param {number} radius
 */
export function box(pen, corner, size, fill, radius = 0) {
  pen.beginPath();
  pen.roundRect(...corner, ...size, radius);
  pen.fillStyle = fill;
  pen.fill();
}

/**
 * Fill the whole width between two heights.
 * @param {Pen} pen
 * @param {number} top
 * @param {number} bottom
 * @param {Fill} fill
 */
export function band(pen, top, bottom, fill) {
  box(pen, [LEFT, top], [WIDTH, bottom - top], fill);
}

/**
 * @param {Pen} pen
 * @param {Point} centre
 * @param {Point} radii
 * @param {Fill} fill
 * @param {number} turn In radians.
 */
export function ellipse(pen, centre, radii, fill, turn = 0) {
  pen.beginPath();
  pen.ellipse(...centre, ...radii, turn, 0, 2 * Math.PI);
  pen.fillStyle = fill;
  pen.fill();
}

/**
 * @param {Pen} pen
 * @param {string} outline In the notation of SVG's paths.
 * @param {Fill} fill
 */
export function shape(pen, outline, fill) {
  pen.fillStyle = fill;
  pen.fill(new Path2D(outline));
}

/**
 * @param {Pen} pen
 * @param {string} path In the notation of SVG's paths.
 * @param {number} width
 * @param {Fill} colour
 */
export function stroke(pen, path, width, colour) {
  pen.lineWidth = width;
  pen.strokeStyle = colour;
  pen.stroke(new Path2D(path));
}

/**
 * Paint something about its own origin.
 * @param {Pen} pen
 * @param {Point} origin
 * @param {number} scale A negative one mirrors left and right.
 * @param {(pen: Pen) => void} paint
 */
export function place(pen, origin, scale, paint) {
  pen.save();
  pen.translate(...origin);
  pen.scale(scale, Math.abs(scale));
  paint(pen);
  pen.restore();
}

/**
 * Light that fades outward.
 * @param {Pen} pen
 * @param {Point} centre
 * @param {Point} radii
 * @param {string} colour As #rrggbbaa.
 */
export function glow(pen, centre, radii, colour) {
  const light = pen.createRadialGradient(0, 0, 0, 0, 0, 1);
  light.addColorStop(0, colour);
  light.addColorStop(1, `${colour.slice(0, 7)}00`);
  pen.save();
  pen.translate(...centre);
  pen.scale(...radii);
  disc(pen, [0, 0], 1, light);
  pen.restore();
}

/**
 * A range of hills, filled down to the floor.
 * @param {Pen} pen
 * @param {number} y Its mean height.
 * @param {number} swing How far it rises and falls.
 * @param {number} seed
 * @param {Fill} fill
 */
export function hills(pen, y, swing, seed, fill) {
  const ridge = range(LEFT, RIGHT, 8).map((x) => {
    const rise = Math.sin(x / 130 + seed) + 0.4 * Math.sin(x / 53 + seed ** 2) + 0.1 * Math.sin(x / 19);
    return `L${x} ${y - swing * rise}`;
  });
  shape(pen, `M${LEFT} 0 ${ridge.join(" ")} V0`, fill);
}

/**
 * @param {Pen} pen
 * @param {number} lowest
 */
export function stars(pen, lowest) {
  const random = seededRandom(11);
  for (const _ of range(1, 110)) {
    disc(pen, [random(LEFT, RIGHT), random(lowest - 500, lowest)], random(0.5, 1.4), "#ffffff77");
  }
}

/**
 * Where a line that runs toward the viewer from `x` at the back of the floor has got to at `y`.
 * @param {number} x
 * @param {number} y
 * @returns {Point}
 */
export function onFloor(x, y) {
  return [MIDDLE + ((x - MIDDLE) * (y - VANISHING)) / (BACK - VANISHING), y];
}

/**
 * The joints of a floor's boards or slabs, in perspective.
 * @param {Pen} pen
 * @param {number} spacing
 * @param {number[]} rows The heights of the joints that run across.
 * @param {string} colour
 */
export function floorJoints(pen, spacing, rows, colour) {
  const reach = Math.ceil(WIDTH / 2 / spacing) * spacing;
  for (const x of range(MIDDLE - reach, MIDDLE + reach, spacing)) {
    line(pen, [onFloor(x, BACK), onFloor(x, BOTTOM)], 1.5, colour);
  }
  for (const y of rows) band(pen, y, y + 1.5, colour);
}

/**
 * A lit paper lantern, about its middle.
 * @param {Pen} pen
 * @param {string} colour As #rrggbb.
 */
export function paperLantern(pen, colour) {
  glow(pen, [0, 0], [75, 75], `${colour}55`);
  ellipse(pen, [0, 0], [22, 26], colour);
  glow(pen, [0, 2], [19, 23], "#fff2c4cc");
  stroke(pen, "M0 -26 Q-22 0 0 26 Q22 0 0 -26 V26", 1, "#5a1c1444");
  for (const y of [-29, 23]) box(pen, [-10, y], [20, 6], "#24120f", 2);
  stroke(pen, "M0 29 V42", 2.5, colour);
}
