/** What sets one fighter's movement apart from another's: the stance, the win pose and the wind-up. */

import { TURN } from "../../../server/static/canvas.js";
import { ANKLE, STANDING } from "./rig.js";

/** @import { Look } from "../../../messages.js" */
/** @import { Strike } from "./attacks.js" */
/** @import { Pose } from "./rig.js" */
/**
 * @typedef {object} Stance
 * @property {Pose} pose
 * @property {Pose} win
 * @property {number} bounce How far the hips rise and fall.
 * @property {number} rate Bounces in a second.
 */

/** @type {Pose} */
export const BOXER = {
  hip: [-8, 120],
  lean: 6,
  twist: 0,
  nod: 2,
  nearHand: [22, -36],
  farHand: [78, -6],
  nearElbow: 1,
  farElbow: 1,
  wrists: 0,
  nearFoot: [-56, ANKLE],
  farFoot: [32, ANKLE],
};
/** @type {Pose} */
const UPRIGHT = { ...STANDING, lean: -4, nod: -8, nearFoot: [-36, ANKLE], farFoot: [30, ANKLE] };
/** @type {Pose} */
const ARMS_UP = { ...UPRIGHT, nearHand: [-72, 68], farHand: [76, 68], nearElbow: -1, farElbow: 1 };
/** @type {Pose} */
const FIST_UP = { ...UPRIGHT, nearHand: [-28, -72], farHand: [68, 76], farElbow: 1 };

/** @type {Record<Look["stance"], Stance>} */
export const STANCES = {
  boxer: { pose: BOXER, win: ARMS_UP, bounce: 3.5, rate: 1.3 },
  open: {
    pose: {
      ...BOXER,
      hip: [-12, 114],
      lean: 0,
      nearHand: [2, -64],
      farHand: [84, -14],
      nearFoot: [-60, ANKLE],
    },
    win: {
      ...STANDING,
      hip: [-10, 132],
      lean: 18,
      nod: 14,
      nearHand: [26, -52],
      farHand: [48, -46],
      farElbow: 1,
    },
    bounce: 2,
    rate: 0.5,
  },
  covered: {
    pose: { ...BOXER, hip: [-12, 112], lean: 12, nod: -2, nearHand: [26, -32], farHand: [64, -4] },
    win: FIST_UP,
    bounce: 2,
    rate: 0.45,
  },
  bouncing: {
    pose: {
      ...BOXER,
      hip: [-6, 124],
      lean: 9,
      nearHand: [26, -30],
      farHand: [66, 0],
      nearFoot: [-42, ANKLE],
    },
    win: { ...ARMS_UP, nearFoot: [-66, 76], farFoot: [10, ANKLE] },
    bounce: 7,
    rate: 2.1,
  },
  upright: {
    pose: {
      ...BOXER,
      hip: [-14, 130],
      lean: -3,
      nod: -4,
      nearHand: [8, -52],
      farHand: [76, -30],
      nearFoot: [-26, ANKLE],
      farFoot: [28, 34],
    },
    win: { ...ARMS_UP, nearHand: [-108, 24], farHand: [108, 24], nearFoot: [-6, ANKLE], farFoot: [24, 78] },
    bounce: 2,
    rate: 0.7,
  },
  hunched: {
    pose: {
      ...BOXER,
      hip: [-24, 114],
      lean: 18,
      nod: 8,
      nearHand: [-2, -62],
      farHand: [66, -44],
      nearFoot: [-66, ANKLE],
    },
    win: { ...ARMS_UP, hip: [-4, 122], nearHand: [-92, 36], farHand: [94, 36], nearFoot: [-52, ANKLE] },
    bounce: 3.5,
    rate: 0.8,
  },
  hooked: {
    pose: {
      ...BOXER,
      hip: [-26, 108],
      lean: 10,
      nod: -3,
      nearHand: [34, -14],
      farHand: [70, 40],
      wrists: 95,
      nearFoot: [-52, ANKLE],
      farFoot: [48, ANKLE],
    },
    win: { ...UPRIGHT, lean: -9, nearHand: [-46, 28], nearElbow: -1, farHand: [104, -8], farElbow: 1 },
    bounce: 3,
    rate: 0.6,
  },
  leaning: {
    pose: {
      ...BOXER,
      hip: [-14, 118],
      lean: -9,
      nod: 3,
      nearHand: [-22, -72],
      farHand: [94, -22],
      farFoot: [44, ANKLE],
    },
    win: { ...FIST_UP, nearFoot: [-10, ANKLE], farFoot: [46, 52] },
    bounce: 4,
    rate: 1,
  },
};

/**
 * What each style adds to the pose before an attack, as `progress` goes from 0 to 1.
 * @type {Record<Look["wind_up"], (progress: number, strike: Strike) => Partial<Pose>>}
 */
export const WIND_UPS = {
  plain: () => ({}),
  sink: (progress, { other }) => ({
    hip: [0, -14],
    nearFoot: [-12, 0],
    [`${other}Hand`]: [14 * Math.sin(Math.PI * progress), 34 * Math.cos(Math.PI * progress)],
  }),
  heave: (progress) => ({ hip: [-10 * progress, 0], lean: -22 * progress, nod: -16 * progress }),
  hop: (progress) => {
    const up = 32 * Math.abs(Math.sin(TURN * progress));
    return { hip: [0, up - 6], nearFoot: [0, up], farFoot: [0, up] };
  },
  rise: (progress, { shape, depth, other }) => ({
    hip: [0, 6],
    nod: -8,
    ...(["kick", "knee", "sweep"].includes(shape)
      ? { [`${depth}Foot`]: [0, 24 * progress], nearHand: [-40, 56], farHand: [24, 44] }
      : { farFoot: [-8, 0], nearFoot: [10, 10], [`${other}Hand`]: [30, 40 * progress] }),
  }),
  stamp: (progress, { shape, depth }) => {
    const [foot, angle] = [shape === "kick" || shape === "knee" ? depth : "near", 2 * TURN * progress];
    return {
      hip: [-12, -6],
      lean: 26,
      nod: 24,
      [`${foot}Foot`]: [-14 + 26 * Math.cos(angle), 22 * Math.max(-Math.sin(angle), 0)],
    };
  },
  sway: (progress, { other }) => {
    const sway = Math.sin(1.5 * TURN * progress);
    return { hip: [-20 * sway, -6], lean: -14 * sway, nod: 10 * sway, [`${other}Hand`]: [0, 30] };
  },
  circle: (progress, { shape, other }) => {
    const angle = 2 * TURN * progress;
    /** @type {Pose["hip"]} */
    const round = [24 * Math.cos(angle), 30 * Math.sin(angle)];
    const isTwoHanded = shape === "throw" || shape === "fireball";
    return isTwoHanded ? { nearHand: round, farHand: round } : { [`${other}Hand`]: round };
  },
};
