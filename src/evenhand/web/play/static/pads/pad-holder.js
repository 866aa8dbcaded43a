/** The coach who holds the pads. The pose follows from the frame alone, so a replay can be wound to and fro. */

import { between, COLOURS, SIDE_LETTERS, SIDES } from "../../../server/static/canvas.js";
import { ANKLE_HEIGHT, drawCoach, TRUNK_HEIGHT } from "../coach/figure.js";
import { drawShadow } from "../coach/instructor.js";
import { outlined, oval, shaded, star, strokePath, WHITE } from "../fighter/cel-shading.js";
import { placed } from "../fighter/fighter.js";
import { ease } from "../fighter/rig.js";
import { drawSprite } from "../fighter/sprites.js";
import { isHit } from "./lanes.js";

/** @import { CallView, Look, PadsView } from "../../../messages.js" */
/** @import { Pen, Point, Side } from "../../../server/static/canvas.js" */
/** @import { CoachPose } from "../coach/figure.js" */
/** @import { Expression } from "../fighter/face.js" */
/** @import { Joints } from "../fighter/rig.js" */
/** @import { Bounds } from "../fighter/sprites.js" */
/**
 * @typedef {object} Hold How a pad is held. Each is a share, from 0 to 1.
 * @property {number} high Presented for a punch.
 * @property {number} low Presented for a kick.
 * @property {number} recoil
 */

const DIRECTIONS = { left: -1, right: 1 };
const HIP_HEIGHT = 138;
const HEAD_HEIGHT = 122; // above the hips
const SHOULDER = [33, -70];
/** @type {Record<"rest" | "high" | "low", {elbow: Point, hand: Point}>} Of the right arm, from the hips. */
const ARMS = {
  rest: { elbow: [54, -30], hand: [30, -42] },
  high: { elbow: [76, -56], hand: [86, -102] },
  low: { elbow: [66, -30], hand: [84, 24] },
};
const STANCE = { hip: 15, knee: 38, ankle: 46 }; // from the middle
const [BOUNCE, SQUAT, SWAY] = [4, 16, 7];
const PRESENTED_BEATS = { earliest: 2, latest: 0.7 }; // before its call
const [RAISE_FRAMES, RECOIL_FRAMES, LOWER_FRAMES, EXPRESSION_FRAMES] = [9, 12, 9, 30];
const RESTING_PAD = 0.62; // of its size when presented
/** @type {Bounds} */
const PAD_BOUNDS = [-42, -50, 42, 50];
const PAD_COLOUR = "#3a3354";

/**
 * @param {Pen} pen With its origin between the coach's feet, in the coach's units.
 * @param {Look} look
 * @param {PadsView} pads
 * @param {number} frame
 * @param {{isMotionReduced: boolean, isOver: boolean}} moment
 */
export function drawPadHolder(pen, look, pads, frame, { isMotionReduced, isOver }) {
  const cheering = { high: 1, low: 0, recoil: 0 };
  const [left, right] = SIDES.map((side) => (isOver ? cheering : holdOf(pads, side, frame)));
  const holds = { left, right };
  const bounce = isMotionReduced ? 0 : BOUNCE * Math.cos((Math.PI * frame) / pads.beatFrames) ** 2;
  const pose = poseOf(holds, bounce, isOver ? "winning" : expressionOf(pads, frame));
  drawShadow(pen);
  drawCoach(pen, look, pose);
  for (const side of SIDES) {
    const hand = pose.arms[side][2];
    if (holds[side].recoil && !isMotionReduced) drawBurst(pen, hand, holds[side].recoil);
    drawPad(pen, look, side, hand, holds[side]);
  }
}

/**
 * @param {PadsView} pads
 * @param {Side} side
 * @param {number} frame
 * @returns {Hold}
 */
function holdOf({ coming, verdicts, beatFrames }, side, frame) {
  const hold = { high: 0, low: 0, recoil: 0 };
  /** @type {(call: CallView, share: number) => void} */
  const present = ({ isKick }, share) => {
    const height = isKick ? "low" : "high";
    hold[height] = Math.max(hold[height], share);
  };
  for (const [index, call] of coming.entries()) {
    // A pad waits for the call before it to be over, but not so long that it would come too late.
    const free = index === 0 ? (verdicts.at(-1)?.judgedAt ?? 0) : Number.POSITIVE_INFINITY;
    const { earliest, latest } = PRESENTED_BEATS;
    const rises = Math.min(
      Math.max(free, call.frame - earliest * beatFrames),
      call.frame - latest * beatFrames,
    );
    if (call.side === side) present(call, ease((frame - rises) / RAISE_FRAMES));
  }
  for (const judged of verdicts.filter((each) => each.side === side)) {
    const age = frame - judged.judgedAt;
    present(judged, 1 - ease((age - (isHit(judged) ? RECOIL_FRAMES / 2 : 0)) / LOWER_FRAMES));
    if (isHit(judged)) hold.recoil = 1 - ease(age / RECOIL_FRAMES);
  }
  const total = Math.max(hold.high + hold.low, 1);
  return { ...hold, high: hold.high / total, low: hold.low / total };
}

/**
 * @param {PadsView} pads
 * @param {number} frame
 * @returns {Expression}
 */
function expressionOf({ verdicts, coming, beatFrames, run }, frame) {
  const latest = verdicts.at(-1);
  const age = frame - (latest?.judgedAt ?? Number.NEGATIVE_INFINITY);
  const isBusy = coming.length > 0 && coming[0].frame - frame < PRESENTED_BEATS.earliest * beatFrames;
  if (latest && isHit(latest) && age < RECOIL_FRAMES) return "shout";
  return run > 0 && age < RECOIL_FRAMES + EXPRESSION_FRAMES && !isBusy ? "winning" : "idle";
}

/**
 * @param {Record<Side, Hold>} holds
 * @param {number} bounce
 * @param {Expression} expression
 * @returns {CoachPose}
 */
function poseOf(holds, bounce, expression) {
  const { left, right } = holds;
  const sink = bounce + SQUAT * Math.max(left.low, right.low);
  const sway = SWAY * (left.recoil - right.recoil);
  /** @type {Point} */
  const hips = [0, sink - HIP_HEIGHT];
  /** @type {(side: Side) => Joints} */
  const leg = (side) => [
    [DIRECTIONS[side] * STANCE.hip, hips[1]],
    [DIRECTIONS[side] * (STANCE.knee + sink), (hips[1] - ANKLE_HEIGHT) / 2],
    [DIRECTIONS[side] * STANCE.ankle, -ANKLE_HEIGHT],
  ];
  /** @type {(side: Side) => Joints} */
  const arm = (side) =>
    /** @type {Joints} */ (armOf(holds[side]).map(([x, y]) => [DIRECTIONS[side] * x + sway, hips[1] + y]));
  return {
    view: "front",
    hips,
    neck: [sway, hips[1] - TRUNK_HEIGHT],
    head: [1.6 * sway, hips[1] - HEAD_HEIGHT],
    arms: { left: arm("left"), right: arm("right") },
    legs: { left: leg("left"), right: leg("right") },
    expression,
  };
}

/**
 * The right arm, from the hips.
 * @param {Hold} hold
 */
function armOf({ high, low, recoil }) {
  /** @param {"elbow" | "hand"} joint */
  const place = (joint) => {
    const presented = between(ARMS.high[joint], ARMS.low[joint], low / (high + low || 1));
    return between(ARMS.rest[joint], presented, high + low);
  };
  const [x, y] = place("hand");
  return [SHOULDER, place("elbow"), [x + 8 * recoil, y - 12 * recoil]];
}

/**
 * @param {Pen} pen
 * @param {Point} at
 * @param {number} recoil
 */
function drawBurst(pen, at, recoil) {
  outlined(pen, star(at, 38 + 24 * Math.sqrt(recoil), 10, 0.2, 0.68), COLOURS.gold);
}

/**
 * @param {Pen} pen
 * @param {Look} look
 * @param {Side} side
 * @param {Point} at
 * @param {Hold} hold
 */
function drawPad(pen, look, side, at, { high, low, recoil }) {
  const presented = high + low;

  const size = (RESTING_PAD + (1 - RESTING_PAD) * presented) * (1 - 0.16 * recoil);
  const tilt = DIRECTIONS[side] * (0.35 * recoil - 0.4 * (1 - presented));
  const isFacing = presented > 1 / 2;
  /** @param {Pen} sprite */
  const paint = (sprite) => (isFacing ? paintPadFace(sprite, side) : paintPadBack(sprite, side));
  placed(pen, at, tilt, () => drawSprite(pen, look, `${side} pad ${isFacing}`, PAD_BOUNDS, paint), size);
}

/**
 * @param {Pen} pen
 * @param {Side} side
 */
function paintPadFace(pen, side) {
  shaded(pen, oval(0, 0, 37, 44), COLOURS[side], [3, -4]);
  outlined(pen, oval(0, 0, 24, 26), WHITE);
  pen.font = "900 38px system-ui, sans-serif";
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  pen.fillStyle = COLOURS.night;
  pen.fillText(SIDE_LETTERS[side], 0, 3);
}

/**
 * @param {Pen} pen
 * @param {Side} side
 */
function paintPadBack(pen, side) {
  shaded(pen, oval(0, 0, 37, 44), PAD_COLOUR, [3, -4]);
  strokePath(pen, oval(0, 0, 30, 37), 5, COLOURS[side]);
}
