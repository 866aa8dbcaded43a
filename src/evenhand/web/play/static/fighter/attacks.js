/** The poses of an attack: the wind-up that shows what is coming, the strike, and the follow-through. */

import { clamp } from "../arena/viewport.js";
import { ANKLE, ease, mix, neckOf, shift } from "./rig.js";
import { WIND_UPS } from "./styles.js";

/** @import { FighterView, Look, MoveView } from "../../../messages.js" */
/** @import { Point } from "../../../server/static/canvas.js" */
/** @import { Depth, Pose } from "./rig.js" */
/** @typedef {"punch" | "uppercut" | "swing" | "kick" | "knee" | "sweep" | "throw" | "fireball"} Shape */
/** @typedef {{shape: Shape, depth: Depth, other: Depth, move: MoveView}} Strike `depth` is the limb's that strikes. */
/** @typedef {{wound: Pose, out: Pose, arc?: Partial<Pose>}} KeyPoses `arc` is added halfway from one to the other. */

export const EXTEND_FRAMES = 5;
const DRAW_BACK_FRAMES = 8;
const MAX_HOLD_FRAMES = 9;
const GLOVE_LENGTH = 20;
const FOOT_LENGTH = 24;
/** @type {Partial<Pose>} */
const FOLLOW_THROUGH = { hip: [7, -2], lean: 3 };
/** @type {Record<Depth, {wound: number, out: number}>} The twists that draw a shoulder back, and drive it on. */
const TWISTS = { near: { wound: -0.25, out: 1 }, far: { wound: 1, out: -0.2 } };

/**
 * FightingICE's button B kicks, but for uppercuts and swings.
 * @param {string} action
 * @param {MoveView} move
 * @returns {Shape}
 */
function shapeOf(action, move) {
  if (move.shoots) return "fireball";
  if (move.kind === "throw") return "throw";
  if (move.kind === "low") return "sweep";
  if (/^(STAND_F_D_DF[AB]|AIR_F_D_DFA|CROUCH_FA|AIR_UA)$/.test(action)) return "uppercut";
  if (action.startsWith("STAND_D_DB")) return "swing";
  if (action === "STAND_FB") return "knee";
  return action.endsWith("B") ? "kick" : "punch";
}

/**
 * @param {FighterView} fighter
 * @param {MoveView} move With its reach in the figure's own units.
 * @returns {Strike | null}
 */
export function strikeOf({ action, side, facing }, move) {
  if (move.kind === "none") return null;
  const isNear = (side === "right") === (facing === 1);
  return {
    shape: shapeOf(action, move),
    depth: isNear ? "near" : "far",
    other: isNear ? "far" : "near",
    move,
  };
}

/** @param {Strike} strike */
export function usesLeg({ shape }) {
  return shape === "kick" || shape === "knee" || shape === "sweep";
}

/**
 * The age at which the limb begins to come back.
 * @param {MoveView} move
 */
export function returnAge({ startup, active }) {
  return startup + Math.min(active + 3, MAX_HOLD_FRAMES);
}

/**
 * The limb is drawn back at once, so that the attack can be seen coming, and is out when it can hit.
 * @param {Pose} base
 * @param {Strike} strike
 * @param {Look["wind_up"]} style
 * @param {number} age
 */
export function attackPose(base, strike, style, age) {
  const { move, shape } = strike;
  const { wound, out, arc = {} } = KEY_POSES[shape](base, strike);
  const [extendAt, returnAt] = [Math.max(move.startup - EXTEND_FRAMES, 1), returnAge(move)];
  const styled = shift(wound, WIND_UPS[style](Math.min(age / extendAt, 1), strike));
  if (age < extendAt) return mix(base, styled, ease(age / Math.min(DRAW_BACK_FRAMES, extendAt)));
  const extension = clamp((age - extendAt) / (EXTEND_FRAMES - 1), 0, 1);
  const striking = shift(mix(styled, out, extension), arc, Math.sin(Math.PI * extension));
  const through = shift(striking, FOLLOW_THROUGH, ease((age - move.startup) / (returnAt - move.startup)));
  return mix(through, base, ease((age - returnAt) / Math.max(0.8 * (move.length - returnAt), 1)));
}

/**
 * @param {Pose} pose
 * @param {Depth} depth
 * @param {Point} target From between the feet.
 * @returns {Pose}
 */
function reaching(pose, depth, [x, y]) {
  const neck = neckOf(pose);
  return { ...pose, [`${depth}Hand`]: [x - GLOVE_LENGTH - neck[0], y - neck[1]] };
}

/**
 * Weight on the back foot, and the shoulder turned away.
 * @param {Pose} base
 * @param {Strike} strike
 * @param {Point} hand
 * @param {number} elbow
 * @returns {Pose}
 */
function drawnBack(base, { depth, other }, hand, elbow) {
  return {
    ...shift(base, { hip: [-10, 0] }),
    lean: -10,
    wrists: 0,
    twist: TWISTS[depth].wound,
    [`${depth}Hand`]: hand,
    [`${depth}Elbow`]: elbow,
    [`${other}Hand`]: other === "near" ? [66, -58] : [62, -26],
  };
}

/**
 * Weight on the front foot, and the shoulder driven on.
 * @param {Pose} base
 * @param {Strike} strike
 * @param {number} lean
 * @returns {Pose}
 */
function lunging(base, { depth, other, move }, lean) {
  const step = clamp(move.reach[0] - 162, -18, 40);
  return {
    ...shift(base, { farFoot: [step + 18, 0], nearFoot: [step - 4, 0] }),
    hip: [step, base.hip[1] - 2],
    lean,
    nod: 4,
    wrists: 0,
    twist: TWISTS[depth].out,
    [`${other}Hand`]: [-12, -52],
  };
}

/**
 * On one leg, with the arms out for balance.
 * @param {Pose} base
 * @param {Strike} strike
 * @param {Point} hip
 * @param {number} lean
 * @param {Point} foot
 * @returns {Pose}
 */
function onOneLeg(base, { depth, other }, hip, lean, foot) {
  const lift = Math.max(hip[1] - 132, base.nearFoot[1] - ANKLE);
  return {
    ...base,
    hip,
    lean,
    nod: lean / 4,
    nearHand: [-58, -52],
    farHand: [64, 2],
    [`${depth}Foot`]: foot,
    [`${other}Foot`]: [hip[0] - 18, ANKLE + lift],
  };
}

/** @type {Record<Shape, (base: Pose, strike: Strike) => KeyPoses>} */
const KEY_POSES = {
  punch: (base, strike) => ({
    wound: drawnBack(base, strike, [-96, 26], -1),
    out: reaching(lunging(base, strike, 14), strike.depth, [strike.move.reach[0], strike.move.reach[1] - 14]),
    arc: { [`${strike.depth}Hand`]: [0, 6] },
  }),
  swing: (base, strike) => ({
    wound: { ...drawnBack(base, strike, [-124, -22], -1), lean: -16 },
    out: reaching(lunging(base, strike, 26), strike.depth, strike.move.reach),
    arc: { [`${strike.depth}Hand`]: [20, 90] },
  }),
  uppercut: (base, strike) => {
    const [x, y] = strike.move.reach;
    const risen = { ...lunging(base, strike, -4), hip: /** @type {Point} */ ([26, 136]), nod: -14 };
    return {
      wound: {
        ...shift(drawnBack(base, strike, [-84, -66], 1), { hip: [0, -0.12 * base.hip[1]] }),
        lean: 14,
      },
      out: reaching(shift(risen, { nearFoot: [30, 10] }), strike.depth, [x - 6, y + 36]),
      arc: { [`${strike.depth}Hand`]: [76, -44] },
    };
  },
  kick: (base, strike) => {
    const [x, y] = strike.move.reach;
    return {
      wound: onOneLeg(base, strike, [-14, 130], -18, [42, 104]),
      out: onOneLeg(base, strike, [clamp(x - 150, -10, 50), 130], -30, [x - FOOT_LENGTH, y]),
      arc: { [`${strike.depth}Foot`]: [22, -24] },
    };
  },
  knee: (base, strike) => {
    const x = strike.move.reach[0] - 96;
    return {
      wound: { ...onOneLeg(base, strike, [-4, 120], 18, [-92, 74]), farHand: [80, 24] },
      out: onOneLeg(base, strike, [x, 162], -20, [x + 40, 140]),
      arc: { [`${strike.depth}Foot`]: [10, -44] },
    };
  },
  sweep: (base, { depth, other, move }) => {
    const x = move.reach[0];
    /** @type {Pose} */
    const low = { ...base, nod: -6, nearHand: [-16, -90], farHand: [56, -88], [`${other}Foot`]: [16, ANKLE] };
    return {
      wound: { ...low, hip: [-14, 56], lean: 44, [`${depth}Foot`]: [-122, ANKLE + 6] },
      out: {
        ...low,
        hip: [clamp(x - 150, 0, 40), 42],
        lean: -26,
        nearHand: [-44, -100],
        farHand: [66, -14],
        [`${depth}Foot`]: [x - FOOT_LENGTH, ANKLE + 14],
      },
    };
  },
  throw: (base, strike) => {
    const [x, y] = strike.move.reach;
    const out = { ...lunging(base, strike, 20), twist: 0.6 };
    return {
      wound: {
        ...base,
        hip: [-10, 128],
        lean: -4,
        twist: 0,
        nearHand: [-88, 62],
        nearElbow: -1,
        farHand: [92, 62],
      },
      out: reaching(reaching(out, "near", [x + 4, y - 24]), "far", [x + 12, y + 16]),
      arc: { nearHand: [20, 40], farHand: [20, 20] },
    };
  },
  fireball: (base, strike) => {
    const [x, y] = strike.move.reach;
    const [wound, out] = [drawnBack(base, strike, [0, 0], 1), lunging(base, strike, 12)];
    return {
      wound: {
        ...wound,
        twist: 0.5,
        nearHand: [-72, -82],
        nearElbow: -1,
        farHand: [-84, -8],
        farElbow: -0.4,
      },
      out: reaching(reaching({ ...out, twist: 0.7 }, "near", [x - 14, y - 34]), "far", [x - 14, y + 10]),
    };
  },
};
