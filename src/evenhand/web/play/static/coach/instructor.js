/** The coach as the instructor, posed by a demonstration's 20 joints. */

import { COLOURS, disc } from "../../../server/static/canvas.js";
import { outlined } from "../fighter/cel-shading.js";
import { ANKLE_HEIGHT, drawCoach } from "./figure.js";

/** @import { DemoView, Look } from "../../../messages.js" */
/** @import { Pen, Point, Side } from "../../../server/static/canvas.js" */
/** @import { Joints } from "../fighter/rig.js" */

/** The coach's drawing has this many of its units to a metre. */
export const UNITS_PER_METRE = 180;
const [NECK, HEAD, LEFT_ARM, RIGHT_ARM, LEFT_LEG, RIGHT_LEG] = [2, 3, 4, 8, 12, 16];
const END = 2; // joints from the shoulder to the wrist, and from the hip to the ankle
const SHOULDERS_METRES = 0.34;
const NARROWEST_TRUNK = 0.7;
const GROWTH_PER_METRE = 1.2; // of a hand that is further forward than in guard
const GUARD_METRES = 0.28;
const SEATED_HIP_METRES = 0.6;
const STOOL_COLOUR = "#a8733c";

/**
 * A joint's place, in metres to the right and up, for a viewer who has gone round the figure by `turn` radians.
 * @param {number[]} joint
 * @param {number} turn
 * @returns {Point}
 */
export function projected([x, y, z], turn) {
  return [x * Math.cos(turn) - z * Math.sin(turn), y];
}

/**
 * @param {Pen} pen With its origin on the floor, in the coach's units.
 * @param {Look} look
 * @param {DemoView["frames"]} frames
 * @param {number} index Of the frame to draw.
 * @param {number} turn 0 is from the front.
 */
export function drawInstructor(pen, look, frames, index, turn) {
  const [atRest, joints, isFront] = [frames[0], frames[index], turn === 0];
  const nearSide = busierSide(frames);
  const flip = !isFront && nearSide === "right" ? -1 : 1;
  /** @type {(joint: number) => Point} */
  const place = (joint) => {
    const [across, up, depth] = joints[joint];
    const [x, y] = projected([flip * across, up, depth], turn);
    return [UNITS_PER_METRE * x, -UNITS_PER_METRE * y - ANKLE_HEIGHT];
  };
  /** @type {(root: number) => Joints} */
  const limb = (root) => [place(root), place(root + 1), place(root + 2)];
  /** @param {number} arm */
  const handSize = (arm) =>
    1 + GROWTH_PER_METRE * Math.max(joints[NECK][2] - joints[arm + END][2] - GUARD_METRES, 0);
  const [left, right] = [place(LEFT_LEG), place(RIGHT_LEG)];
  const shoulders = (joints[RIGHT_ARM][0] - joints[LEFT_ARM][0]) / SHOULDERS_METRES;
  drawShadow(pen);
  if (atRest[LEFT_LEG][1] < SEATED_HIP_METRES) drawStool(pen, UNITS_PER_METRE * atRest[LEFT_LEG][1]);
  drawCoach(pen, look, {
    view: isFront ? "front" : "side",
    hips: [(left[0] + right[0]) / 2, (left[1] + right[1]) / 2],
    neck: place(NECK),
    head: place(HEAD),
    arms: { left: limb(LEFT_ARM), right: limb(RIGHT_ARM) },
    legs: { left: limb(LEFT_LEG), right: limb(RIGHT_LEG) },
    expression: "idle",
    nearSide,
    marksSides: true,
    ...(isFront && {
      width: Math.max(shoulders, NARROWEST_TRUNK),
      handSizes: { left: handSize(LEFT_ARM), right: handSize(RIGHT_ARM) },
    }),
  });
}

/**
 * The side whose wrist and ankle go further from rest. The side view has it in front, where nothing hides it.
 * @param {DemoView["frames"]} frames
 * @returns {Side}
 */
function busierSide(frames) {
  /** @param {number} joint */
  const reach = (joint) =>
    Math.max(
      ...frames.map((joints) => Math.hypot(...joints[joint].map((at, axis) => at - frames[0][joint][axis]))),
    );
  const left = reach(LEFT_ARM + END) + reach(LEFT_LEG + END);
  return left > reach(RIGHT_ARM + END) + reach(RIGHT_LEG + END) ? "left" : "right";
}

/** @param {Pen} pen With its origin on the floor. */
export function drawShadow(pen) {
  pen.save();
  pen.scale(1, 0.15);
  disc(pen, [0, 0], 85, `${COLOURS.night}88`);
  pen.restore();
}

/**
 * @param {Pen} pen
 * @param {number} height
 */
function drawStool(pen, height) {
  outlined(pen, `M-46 0h9L-32 ${-height}h-9ZM46 0h-9L32 ${-height}h9Z`, STOOL_COLOUR);
  outlined(pen, `M-48 ${-height}h96v12h-96Z`, STOOL_COLOUR);
}
