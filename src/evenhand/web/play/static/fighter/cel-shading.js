/** Cartoon shapes: a flat colour, one band of shadow and a dark outline. Paths are SVG's, with y down. */

import { COLOURS } from "../../../server/static/canvas.js";

/** @import { Pen, Point } from "../../../server/static/canvas.js" */

export const OUTLINE = 3.2;
export const WHITE = "#ffffff";
const SHADOW_COLOUR = "#3a1450";
const SHADOW_SHARE = 0.24;

/**
 * @param {string} from As "#rrggbb", like `to`.
 * @param {string} to
 * @param {number} share
 */
export function blend(from, to, share) {
  const channels = [1, 3, 5].map((at) => {
    const [one, other] = [from, to].map((colour) => Number.parseInt(colour.slice(at, at + 2), 16));
    return Math.round(one + (other - one) * share);
  });
  return `#${channels.map((channel) => channel.toString(16).padStart(2, "0")).join("")}`;
}

/** @param {string} colour */
export function shadowOf(colour, share = SHADOW_SHARE) {
  return blend(colour, SHADOW_COLOUR, share);
}

/**
 * @param {number} x
 * @param {number} y
 * @param {number} across Its radius, like `down`.
 */
export function oval(x, y, across, down = across) {
  const half = `a${across} ${down} 0 1 0`;
  return `M${x - across} ${y}${half} ${2 * across} 0${half} ${-2 * across} 0Z`;
}

/**
 * @param {Point} centre
 * @param {number} angle
 * @param {number} distance
 * @returns {Point}
 */
export function around([x, y], angle, distance) {
  return [x + distance * Math.cos(angle), y + distance * Math.sin(angle)];
}

/**
 * @param {Point} centre
 * @param {number} radius
 * @param {number} points
 * @param {number} angle Of the first point.
 */
export function star(centre, radius, points, angle, innerShare = 0.45) {
  const corners = Array.from({ length: 2 * points }, (_, index) =>
    around(centre, angle + (Math.PI * index) / points, radius * (index % 2 ? innerShare : 1)),
  );
  return `M${corners.join("L")}Z`;
}

/**
 * @param {Pen} pen
 * @param {string} path
 * @param {string} colour
 */
export function fillPath(pen, path, colour) {
  pen.fillStyle = colour;
  pen.fill(new Path2D(path));
}

/**
 * @param {Pen} pen
 * @param {string} path
 */
export function strokePath(pen, path, width = 2.2, colour = COLOURS.night) {
  pen.lineWidth = width;
  pen.strokeStyle = colour;
  pen.stroke(new Path2D(path));
}

/**
 * @param {Pen} pen
 * @param {string} path
 * @param {string} colour
 */
export function outlined(pen, path, colour, outline = 2.2) {
  strokePath(pen, path, 2 * outline);
  fillPath(pen, path, colour);
}

/**
 * @param {Pen} pen
 * @param {string} path
 * @param {() => void} draw Whatever it draws outside the path is cut off.
 */
export function within(pen, path, draw) {
  pen.save();
  pen.clip(new Path2D(path));
  draw();
  pen.restore();
}

/**
 * An outlined shape, lit from above and in front. It clips, which is slow, so keep the result as a sprite.
 * @param {Pen} pen
 * @param {string} path
 * @param {string} colour
 * @param {Point} light How far the lit part is moved from the shape.
 */
export function shaded(pen, path, colour, light = [4, -4]) {
  outlined(pen, path, shadowOf(colour), OUTLINE);
  within(pen, path, () => {
    pen.translate(...light);
    fillPath(pen, path, colour);
  });
}
