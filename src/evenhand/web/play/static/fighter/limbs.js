/** Tapered arms and legs, bare or clothed. Points are the canvas's, with y down. */

import { between, COLOURS } from "../../../server/static/canvas.js";
import { OUTLINE, shadowOf, WHITE } from "./cel-shading.js";

/** @import { Legwear, Top } from "../../../messages.js" */
/** @import { Pen, Point, Side } from "../../../server/static/canvas.js" */
/** @import { Joints } from "./rig.js" */
/**
 * @typedef {object} Tube A limb, or the cloth on it.
 * @property {[number, number, number]} radii At the three joints.
 * @property {number} length It ends at the middle joint at 1, and at the last at 2.
 * @property {number} bulge How far the muscles swell between the joints.
 */

/** @type {Tube} */
export const ARM = { radii: [13, 9.5, 8], length: 1.8, bulge: 5 };
/** @type {Tube} */
export const LEG = { radii: [17, 12, 8], length: 2, bulge: 5 };
/** @type {Tube} From the ankle up, like the next. */
export const BARE_ANKLE = { radii: [8, 12, 12], length: 0.4, bulge: 0 };
/** @type {Tube} */
export const BOOT = { radii: [11, 16, 16], length: 0.5, bulge: 0 };
/** @type {Record<Top["style"], Tube | null>} */
export const SLEEVES = {
  gi: { radii: [15, 14, 16], length: 1.35, bulge: 2 },
  t_shirt: { radii: [15, 15, 15], length: 0.62, bulge: 1 },
  vest: null,
  padded: { radii: [15, 13, 11], length: 1.6, bulge: 5 },
  jacket: { radii: [15, 12, 10], length: 1.66, bulge: 3 },
  hoodie: { radii: [15, 14, 12], length: 1.55, bulge: 4 },
};
/** @type {Record<Legwear["style"], Tube>} */
export const TROUSERS = {
  wide: { radii: [19, 17, 19], length: 1.72, bulge: 3 },
  narrow: { radii: [19, 14, 11], length: 1.82, bulge: 3 },
  shorts: { radii: [19, 20, 20], length: 0.68, bulge: 1 },
};
const HEM_WIDTH = 0.11;
const LIGHT = [1.6, -2.2];
const SHADOW_WIDTH = 2.8;
const PATTERN_PLACES = [0.25, 0.55, 1.42];

/**
 * @param {Pen} pen
 * @param {Joints} joints
 * @param {Tube} tube
 * @param {number} girth 1 is average.
 * @param {string} colour
 */
export function drawTube(pen, joints, tube, girth, colour) {
  fillTube(pen, joints, tube, girth, OUTLINE, COLOURS.night);
  fillTube(pen, joints, tube, girth, 0, shadowOf(colour));
  const lit = /** @type {Joints} */ (joints.map(([x, y]) => [x + LIGHT[0], y + LIGHT[1]]));
  fillTube(pen, lit, { ...tube, length: tube.length - 0.03 }, girth, -SHADOW_WIDTH, colour);
}

/**
 * @param {Pen} pen
 * @param {Joints} joints
 * @param {Tube} tube
 * @param {number} girth
 * @param {string} colour
 */
export function drawHem(pen, joints, tube, girth, colour) {
  pen.beginPath();
  traceBand(pen, joints, tube, girth, tube.length - HEM_WIDTH, tube.length);
  pen.fillStyle = colour;
  pen.fill();
}

/**
 * Light stripes mark the player's left limbs, and dark spots the right.
 * @param {Pen} pen
 * @param {Joints} joints
 * @param {Tube} tube
 * @param {number} girth
 * @param {Side} side
 */
export function drawSidePattern(pen, joints, tube, girth, side) {
  pen.beginPath();
  for (const place of PATTERN_PLACES) {
    if (side === "left") {
      traceBand(pen, joints, tube, girth, place - 0.07, place + 0.07);
    } else {
      const { at, radius } = section(joints, tube, girth, place);
      pen.moveTo(...at);
      pen.arc(...at, 0.36 * radius, 0, 2 * Math.PI);
    }
  }
  pen.fillStyle = side === "left" ? WHITE : COLOURS.night;
  pen.fill();
}

/**
 * The tube's middle, radius and direction at a place along it.
 * @param {Joints} joints
 * @param {Tube} tube
 * @param {number} girth
 * @param {number} place
 */
function section(joints, { radii }, girth, place, bone = place > 1 ? 1 : 0) {
  const [from, to, share] = [joints[bone], joints[bone + 1], place - bone];
  return {
    at: between(from, to, share),
    radius: girth * (radii[bone] + (radii[bone + 1] - radii[bone]) * share),
    angle: Math.atan2(to[1] - from[1], to[0] - from[0]),
  };
}

/**
 * @param {{at: Point, angle: number}} section
 * @param {number} sideways
 * @returns {Point}
 */
function beside({ at: [x, y], angle }, sideways, along = 0) {
  const [sin, cos] = [Math.sin(angle), Math.cos(angle)];
  return [x - sideways * sin + along * cos, y + sideways * cos + along * sin];
}

/**
 * @param {Pen} pen
 * @param {Joints} joints
 * @param {Tube} tube
 * @param {number} girth
 * @param {number} from
 * @param {number} to
 */
function traceBand(pen, joints, tube, girth, from, to) {
  const [start, end] = [from, to].map((place) => section(joints, tube, girth, place));
  pen.moveTo(...beside(start, start.radius + 0.5));
  pen.lineTo(...beside(start, -start.radius - 0.5));
  pen.lineTo(...beside(end, -end.radius - 0.5));
  pen.lineTo(...beside(end, end.radius + 0.5));
  pen.closePath();
}

/**
 * Each bone is round at its joints. The tube's end is cut straight.
 * @param {Pen} pen
 * @param {Joints} joints
 * @param {Tube} tube
 * @param {number} girth
 * @param {number} margin Added all round.
 * @param {string} colour
 */
function fillTube(pen, joints, tube, girth, margin, colour) {
  pen.beginPath();
  for (let bone = 0; bone < tube.length; bone++) {
    const last = Math.min(bone + 1, tube.length);
    const [start, middle, end] = [bone, bone + 0.45 * (last - bone), last].map((place) =>
      section(joints, tube, girth, place, bone),
    );
    const [swell, radius] = [middle.radius + margin + girth * tube.bulge, end.radius + margin];
    const overhang = last === tube.length ? Math.max(margin, 0) : 0;
    pen.moveTo(...beside(start, start.radius + margin));
    pen.arc(...start.at, start.radius + margin, start.angle + Math.PI / 2, start.angle + 1.5 * Math.PI);
    pen.quadraticCurveTo(...beside(middle, -swell), ...beside(end, -radius, overhang));
    pen.lineTo(...beside(end, radius, overhang));
    pen.quadraticCurveTo(...beside(middle, swell), ...beside(start, start.radius + margin));
  }
  pen.fillStyle = colour;
  pen.fill();
}
