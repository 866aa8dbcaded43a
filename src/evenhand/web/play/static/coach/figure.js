/** The coach, from the front or from the side. Lengths are the fighters', with y down from the floor. */

import { COLOURS, disc, SIDES } from "../../../server/static/canvas.js";
import { around, WHITE } from "../fighter/cel-shading.js";
import { drawFoot, drawHand, drawTrunk, FOOT_BOUNDS, HAND_BOUNDS, trunkBounds } from "../fighter/clothes.js";
import { drawCloth, drawSideLetter, lastBoneAngle, placed } from "../fighter/fighter.js";
import { drawHead, HEAD_BOUNDS } from "../fighter/head.js";
import { ARM, drawTube, LEG, SLEEVES, TROUSERS } from "../fighter/limbs.js";
import { drawSprite } from "../fighter/sprites.js";
import { drawFrontFoot, drawFrontHead, drawFrontTrunk, FRONT_BOUNDS } from "./front-view.js";

/** @import { Look } from "../../../messages.js" */
/** @import { Pen, Point, Side } from "../../../server/static/canvas.js" */
/** @import { Expression } from "../fighter/face.js" */
/** @import { Joints } from "../fighter/rig.js" */
/**
 * @typedef {object} CoachPose As in a mirror, so the left limbs are on the left.
 * @property {"front" | "side"} view
 * @property {Point} hips
 * @property {Point} neck
 * @property {Point} head
 * @property {Record<Side, Joints>} arms
 * @property {Record<Side, Joints>} legs
 * @property {Expression} expression
 * @property {Side} [nearSide] Seen from the side.
 * @property {number} [width] Of the trunk, which narrows as it twists. 1 is square on.
 * @property {Record<Side, number>} [handSizes] A hand that comes at the viewer grows from 1.
 * @property {boolean} [marksSides] The limbs have the colours, patterns and letters of the player's own.
 */

/** Of the trunk's drawing, from the hips to the neck. */
export const TRUNK_HEIGHT = 90;
/** The ankles' height above the floor. */
export const ANKLE_HEIGHT = 13;
const GIRTH = 0.88;
const KNEE_PAD = 14;
const LIFTED_FOOT = 60; // From this height a foot follows its shin.

/**
 * @param {Pen} pen
 * @param {Look} look
 * @param {CoachPose} pose
 */
export function drawCoach(pen, look, pose) {
  const isFront = pose.view === "front";
  // From the front, a leg that is lifted comes toward the viewer.
  const rightIsNearer = isFront ? pose.legs.right[2][1] < pose.legs.left[2][1] : pose.nearSide === "right";
  const [far, near] = rightIsNearer ? SIDES : SIDES.toReversed();
  const kneeIsUp = isFront && pose.legs[near][1][1] < pose.hips[1] + TRUNK_HEIGHT / 3;
  if (!isFront) drawArm(pen, look, pose, far);
  drawLeg(pen, look, pose, far);
  if (!kneeIsUp) drawLeg(pen, look, pose, near);
  drawTrunkAndHead(pen, look, pose);
  if (kneeIsUp) drawLeg(pen, look, pose, near);
  const byDepth = SIDES.toSorted((one, other) => handSize(pose, one) - handSize(pose, other));
  for (const side of isFront ? byDepth : [near]) drawArm(pen, look, pose, side);
}

/**
 * @param {Pen} pen
 * @param {Look} look
 * @param {CoachPose} pose
 */
function drawTrunkAndHead(pen, look, { view, hips, neck, head, expression, width = 1 }) {
  const [across, up] = [neck[0] - hips[0], hips[1] - neck[1]];
  const lean = Math.atan2(across, up);
  placed(pen, hips, lean, () => {
    pen.scale(width, Math.hypot(across, up) / TRUNK_HEIGHT);
    if (view === "side") drawSprite(pen, look, "side trunk", trunkBounds(look), (to) => drawTrunk(to, look));
    else drawSprite(pen, look, "front trunk", FRONT_BOUNDS.trunk, (to) => drawFrontTrunk(to, look));
  });
  const [bounds, draw] = view === "side" ? [HEAD_BOUNDS, drawHead] : [FRONT_BOUNDS.head, drawFrontHead];
  placed(pen, head, lean / 2, () =>
    drawSprite(pen, look, `${view} ${expression}`, bounds, (to) => draw(to, look, expression)),
  );
}

/**
 * @param {Pen} pen
 * @param {Look} look
 * @param {CoachPose} pose
 * @param {Side} side
 */
function drawArm(pen, look, pose, side) {
  const [joints, marked, size] = [pose.arms[side], pose.marksSides ? side : undefined, handSize(pose, side)];
  const sleeve = SLEEVES[look.top.style];
  drawTube(pen, joints, ARM, GIRTH, look.face.skin);
  if (sleeve)
    drawCloth(pen, joints, sleeve, GIRTH, marked ? COLOURS[side] : look.top.colour, look.trim, marked);
  /** @type {Look["gloves"]} */
  const gloves = marked ? { style: "boxing", colour: COLOURS[side] } : look.gloves;
  /** @param {Pen} sprite */
  const draw = (sprite) => drawHand(sprite, gloves, look.face.skin, WHITE, false);
  const [hand, forearm] = [joints[2], lastBoneAngle(joints)];
  placed(pen, hand, forearm, () => drawSprite(pen, look, `coach's hand ${marked}`, HAND_BOUNDS, draw), size);
  if (marked) drawSideLetter(pen, look, side, around(hand, forearm, 4 * size), 0.85 * size);
}

/**
 * @param {Pen} pen
 * @param {Look} look
 * @param {CoachPose} pose
 * @param {Side} side
 */
function drawLeg(pen, look, { view, legs, marksSides }, side) {
  const [joints, marked] = [legs[side], marksSides ? side : undefined];
  const colour = marked ? COLOURS[side] : look.legwear.colour;
  drawTube(pen, joints, LEG, GIRTH, look.face.skin);
  if (view === "side") drawSideFoot(pen, look, joints);
  drawCloth(pen, joints, TROUSERS[look.legwear.style], GIRTH, colour, look.trim, marked);
  if (marked) drawKneePad(pen, look, side, joints[1]);
  if (view === "side") return;
  placed(pen, joints[2], 0, () => {
    pen.scale(side === "left" ? -1 : 1, 1);
    drawSprite(pen, look, "front foot", FRONT_BOUNDS.foot, (to) => drawFrontFoot(to, look));
  });
}

/**
 * @param {Pen} pen
 * @param {Look} look
 * @param {Joints} leg
 */
function drawSideFoot(pen, look, leg) {
  const lifted = Math.min((-leg[2][1] - ANKLE_HEIGHT) / LIFTED_FOOT, 1);
  placed(pen, leg[2], lifted * (lastBoneAngle(leg) - Math.PI / 2), () =>
    drawSprite(pen, look, "side foot", FOOT_BOUNDS, (to) =>
      drawFoot(to, look.footwear, look.face.skin, WHITE),
    ),
  );
}

/**
 * @param {Pen} pen
 * @param {Look} look
 * @param {Side} side
 * @param {Point} at
 */
function drawKneePad(pen, look, side, at) {
  disc(pen, at, KNEE_PAD + 2.5, COLOURS.night);
  disc(pen, at, KNEE_PAD, COLOURS[side]);
  drawSideLetter(pen, look, side, at, 0.7);
}

/**
 * @param {CoachPose} pose
 * @param {Side} side
 */
function handSize({ handSizes }, side) {
  return handSizes?.[side] ?? 1;
}
