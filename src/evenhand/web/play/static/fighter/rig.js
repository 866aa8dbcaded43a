/** A fighter's skeleton. Points are forward and up from between the feet, and angles are in degrees. */

import { between } from "../../../server/static/canvas.js";
import { clamp } from "../arena/viewport.js";

/** @import { Point } from "../../../server/static/canvas.js" */
/** @typedef {"near" | "far"} Depth The far limbs lead, since the chest is turned a little to the viewer. */
/** @typedef {[root: Point, middle: Point, end: Point]} Joints */
/**
 * @typedef {object} Pose
 * @property {Point} hip
 * @property {number} lean Of the trunk, forwards.
 * @property {number} twist At 1 the near shoulder has come to the front.
 * @property {number} nod Of the head, forwards from upright.
 * @property {Point} nearHand From the neck, like `farHand`.
 * @property {Point} farHand
 * @property {number} nearElbow 1 is below a hand that reaches forward, and -1 is above. So is `farElbow`.
 * @property {number} farElbow
 * @property {number} wrists How far both hands droop.
 * @property {Point} nearFoot The ankle, like `farFoot`.
 * @property {Point} farFoot
 */

export const FIGURE_HEIGHT = 280;
export const ANKLE = 14;
const HEAD_ABOVE_NECK = 32;
export const RADIANS = Math.PI / 180;
const TRUNK = 88;
const SHOULDER_HEIGHT = 70;
const ARM_BONE = 48;
const LEG_BONE = 61;
const MAX_STRETCH = 1.15; // A limb that strikes may be drawn a little longer than it is.

/** @type {Pose} */
export const STANDING = {
  hip: [0, 132],
  lean: 0,
  twist: 0,
  nod: 0,
  nearHand: [-44, -104],
  farHand: [46, -104],
  nearElbow: 1,
  farElbow: -1,
  wrists: 0,
  nearFoot: [-26, ANKLE],
  farFoot: [24, ANKLE],
};

/** @param {number} share */
export function ease(share) {
  const clamped = clamp(share, 0, 1);
  return clamped * clamped * (3 - 2 * clamped);
}

/**
 * @param {Pose} from
 * @param {Pose} to
 * @param {number} share
 */
export function mix(from, to, share) {
  return combine(from, to, (one, other) => one + (other - one) * share);
}

/**
 * @param {Pose} pose
 * @param {Partial<Pose>} change What is added to each of its fields.
 */
export function shift(pose, change, share = 1) {
  return combine(pose, change, (one, other) => one + other * share);
}

/**
 * @param {Pose} pose
 * @param {Partial<Pose>} other
 * @param {(one: number, other: number) => number} join
 * @returns {Pose}
 */
function combine(pose, other, join) {
  /** @type {Record<string, number | Point>} */
  const joined = { ...pose };
  for (const [field, theirs] of Object.entries(other)) {
    const mine = joined[field];
    joined[field] =
      Array.isArray(mine) && Array.isArray(theirs)
        ? [join(mine[0], theirs[0]), join(mine[1], theirs[1])]
        : join(Number(mine), Number(theirs));
  }
  return /** @type {Pose} */ (joined);
}

/**
 * @param {Pose} pose
 * @param {Point} point Forward and up from the hips, as if the trunk were upright.
 * @returns {Point}
 */
function onTrunk({ hip, lean }, [x, y]) {
  const [sin, cos] = [Math.sin(lean * RADIANS), Math.cos(lean * RADIANS)];
  return [hip[0] + x * cos + y * sin, hip[1] - x * sin + y * cos];
}

/**
 * From 0 for one who is on their feet to 1 for one who is on their back.
 * @param {Pose} pose
 */
export function lyingShare({ lean }) {
  return ease((-lean - 40) / 40);
}

/** @param {Pose} pose */
export function neckOf(pose) {
  return onTrunk(pose, [2, TRUNK]);
}

/**
 * @param {Pose} pose
 * @returns {Point}
 */
export function headOf(pose) {
  const [x, y] = neckOf(pose);
  const angle = pose.nod * RADIANS;
  return [x + HEAD_ABOVE_NECK * Math.sin(angle), y + HEAD_ABOVE_NECK * Math.cos(angle)];
}

/**
 * @param {Pose} pose
 * @param {Depth} depth
 * @param {number} chest Half its width.
 */
export function armOf(pose, depth, chest) {
  const across = depth === "near" ? -0.72 + 1.15 * pose.twist : 0.66 - 1.1 * pose.twist;
  const [neck, hand] = [neckOf(pose), pose[`${depth}Hand`]];
  const shoulder = onTrunk(pose, [across * chest, SHOULDER_HEIGHT]);
  return bend(shoulder, [neck[0] + hand[0], neck[1] + hand[1]], ARM_BONE, -pose[`${depth}Elbow`]);
}

/**
 * @param {Pose} pose
 * @param {Depth} depth
 * @param {number} waist Half its width.
 * @returns {Joints}
 */
export function legOf(pose, depth, waist) {
  const hip = onTrunk(pose, [(depth === "near" ? -0.38 : 0.36) * waist, 0]);
  const foot = pose[`${depth}Foot`];
  // A leg that is braced behind turns its knee to the viewer, so that less of its bend shows.
  const braced = ease((hip[0] - foot[0]) / 30) * ease((hip[1] - foot[1] - 55) / 30);
  const [, knee, ankle] = bend(hip, foot, LEG_BONE, 1 - 0.8 * braced);
  return [hip, [knee[0], Math.max(knee[1], ANKLE)], ankle];
}

/**
 * A limb of two equal bones that reaches for a point.
 * @param {Point} root
 * @param {Point} target
 * @param {number} bone
 * @param {number} way At 1 the middle joint is to the left of the line from root to target.
 * @returns {Joints}
 */
function bend(root, target, bone, way) {
  const [across, up] = [target[0] - root[0], target[1] - root[1]];
  const distance = Math.max(Math.hypot(across, up), 1);
  const end = between(root, target, Math.min((2 * bone * MAX_STRETCH) / distance, 1));
  const out = (way * Math.sqrt(Math.max(bone ** 2 - distance ** 2 / 4, 0))) / distance;
  const [x, y] = between(root, end, 0.5);
  return [root, [x - up * out, y + across * out], end];
}
