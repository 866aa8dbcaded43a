/** Drawing a fighter in a pose. The pen's origin is between the feet, with x forward and y down. */

import { COLOURS, disc, SIDE_LETTERS } from "../../../server/static/canvas.js";
import { around, shadowOf, WHITE } from "./cel-shading.js";
import { drawFoot, drawHand, drawTrunk, FOOT_BOUNDS, HAND_BOUNDS, trunkBounds, trunkOf } from "./clothes.js";
import { drawHead, HEAD_BOUNDS, loosePartOf } from "./head.js";
import {
  ARM,
  BARE_ANKLE,
  BOOT,
  drawHem,
  drawSidePattern,
  drawTube,
  LEG,
  SLEEVES,
  TROUSERS,
} from "./limbs.js";
import { ANKLE, armOf, ease, headOf, legOf, lyingShare, RADIANS } from "./rig.js";
import { drawSprite } from "./sprites.js";

/** @import { Look } from "../../../messages.js" */
/** @import { Pen, Point, Side } from "../../../server/static/canvas.js" */
/** @import { Expression } from "./face.js" */
/** @import { Tube } from "./limbs.js" */
/** @import { Depth, Joints, Pose } from "./rig.js" */
/** @import { Bounds } from "./sprites.js" */
/**
 * @typedef {object} Details
 * @property {Expression} expression
 * @property {number} [swing] Of loose hair or ribbons, in degrees.
 * @property {boolean} [opensHands]
 * @property {Record<Depth, Side>} [sides] The player's limbs are marked with their sides.
 */

const FAR_SHADOW = 0.3; // An opponent's far limbs are this much darker.
const POINTED_TOES = 40 * RADIANS;
const PLAYER_GLOVE_SIZE = 1.15;
const LYING_SWING = 55; // Loose hair rests on the floor.
const KNEE_PAD = 16;
const WRIST = 18; // from the middle of the hand
/** @type {Bounds} */
const LETTER_BOUNDS = [-20, -20, 20, 22];

/**
 * @param {Pen} pen
 * @param {Look} look
 * @param {Pose} pose
 * @param {Details} details
 */
export function drawFighter(pen, look, pose, details) {
  drawLoosePart(pen, look, pose, details);
  drawArm(pen, look, pose, details, "far");
  drawLeg(pen, look, pose, details, "far");
  drawLeg(pen, look, pose, details, "near");
  placed(pen, flipped(pose.hip), pose.lean * RADIANS, () =>
    drawSprite(pen, look, "trunk", trunkBounds(look), (sprite) => drawTrunk(sprite, look)),
  );
  const { expression } = details;
  placed(pen, flipped(headOf(pose)), pose.nod * RADIANS, () =>
    drawSprite(pen, look, expression, HEAD_BOUNDS, (sprite) => drawHead(sprite, look, expression)),
  );
  drawArm(pen, look, pose, details, "near");
}

/**
 * From a pose's axes to the pen's.
 * @param {Point} point
 * @returns {Point}
 */
export function flipped([x, y]) {
  return [x, -y];
}

/**
 * @param {Pen} pen
 * @param {Point} origin
 * @param {number} angle In radians, clockwise.
 * @param {() => void} draw
 */
export function placed(pen, origin, angle, draw, scale = 1) {
  pen.save();
  pen.translate(...origin);
  pen.rotate(angle);
  pen.scale(scale, scale);
  draw();
  pen.restore();
}

/** @param {Joints} joints */
export function lastBoneAngle([, middle, end]) {
  return Math.atan2(end[1] - middle[1], end[0] - middle[0]);
}

/**
 * The colours of a limb: its skin and trim, and a function for the colour of what it wears.
 * @param {Look} look
 * @param {Side | undefined} side
 * @param {Depth} depth
 */
function paletteOf(look, side, depth) {
  /** @param {string} colour */
  const lit = (colour) => (depth === "far" && !side ? shadowOf(colour, FAR_SHADOW) : colour);
  /** @param {string} colour */
  const worn = (colour) => (side ? COLOURS[side] : lit(colour));
  return { skin: lit(look.face.skin), trim: side ? WHITE : lit(look.trim), worn };
}

/**
 * @param {Pen} pen
 * @param {Look} look
 * @param {Pose} pose
 * @param {Details} details
 */
function drawLoosePart(pen, look, pose, { swing = 0 }) {
  const part = loosePartOf(look);
  if (!part) return;
  placed(pen, flipped(headOf(pose)), pose.nod * RADIANS, () =>
    placed(pen, part.root, (swing + LYING_SWING * lyingShare(pose)) * RADIANS, () =>
      drawSprite(pen, look, "loose", part.bounds, (sprite) => part.draw(sprite, look)),
    ),
  );
}

/**
 * @param {Pen} pen
 * @param {Look} look
 * @param {Pose} pose
 * @param {Details} details
 * @param {Depth} depth
 */
function drawArm(pen, look, pose, { sides, opensHands = false }, depth) {
  const joints = /** @type {Joints} */ (armOf(pose, depth, trunkOf(look).chest).map(flipped));
  const side = sides?.[depth];
  const { skin, trim, worn } = paletteOf(look, side, depth);
  const sleeve = SLEEVES[side ? "jacket" : look.top.style];
  if (!sleeve || sleeve.length < 1.5) drawTube(pen, joints, ARM, look.build.limbs, skin);
  if (sleeve) drawCloth(pen, joints, sleeve, look.build.limbs, worn(look.top.colour), trim, side);
  const gloves = { ...look.gloves, colour: worn(look.gloves.colour) };
  /** @param {Pen} sprite */
  const draw = (sprite) => drawHand(sprite, gloves, skin, trim, opensHands);
  const size = side ? PLAYER_GLOVE_SIZE : Math.sqrt(look.build.limbs);
  const name = `${side ?? depth} hand ${opensHands}`;
  const [forearm, droop] = [lastBoneAngle(joints), pose.wrists * RADIANS];
  const hand = around(around(joints[2], forearm, -WRIST), forearm + droop, WRIST);
  placed(pen, hand, forearm + droop, () => drawSprite(pen, look, name, HAND_BOUNDS, draw), size);
  if (side) drawSideLetter(pen, look, side, around(hand, forearm, 4), 1);
}

/**
 * @param {Pen} pen
 * @param {Look} look
 * @param {Pose} pose
 * @param {Details} details
 * @param {Depth} depth
 */
function drawLeg(pen, look, pose, { sides }, depth) {
  const joints = /** @type {Joints} */ (legOf(pose, depth, trunkOf(look).waist).map(flipped));
  const side = sides?.[depth];
  const { skin, trim, worn } = paletteOf(look, side, depth);
  const trousers = TROUSERS[look.legwear.style];
  const footwear = { ...look.footwear, colour: worn(look.footwear.colour) };
  /** @param {Pen} sprite */
  const draw = (sprite) => drawFoot(sprite, footwear, skin, trim);
  const [hip, knee, ankle] = joints;
  // A foot lies flat while it bears weight, and otherwise follows the shin.
  const free = Math.max(ease((-ankle[1] - ANKLE) / 50), lyingShare(pose));
  const angle = free * (lastBoneAngle(joints) - Math.PI / 2 + POINTED_TOES);
  if (trousers.length < 1) drawTube(pen, joints, LEG, look.build.limbs, skin);
  else drawTube(pen, [ankle, knee, hip], BARE_ANKLE, look.build.limbs, skin);

  if (footwear.style === "boots")
    drawCloth(pen, [ankle, knee, hip], BOOT, look.build.limbs, footwear.colour, trim, side);
  const name = `${side ?? depth} foot`;
  placed(
    pen,
    joints[2],
    angle,
    () => drawSprite(pen, look, name, FOOT_BOUNDS, draw),
    look.build.limbs ** 0.6,
  );
  drawCloth(pen, joints, trousers, look.build.limbs, worn(look.legwear.colour), trim, side);
  if (!side) return;
  disc(pen, knee, KNEE_PAD + 2.5, COLOURS.night);
  disc(pen, knee, KNEE_PAD, COLOURS[side]);
  drawSideLetter(pen, look, side, knee, 0.8);
}

/**
 * @param {Pen} pen
 * @param {Joints} joints
 * @param {Tube} tube
 * @param {number} girth
 * @param {string} colour
 * @param {string} trim
 * @param {Side | undefined} side
 */
export function drawCloth(pen, joints, tube, girth, colour, trim, side) {
  drawTube(pen, joints, tube, girth, colour);
  if (side) drawSidePattern(pen, joints, tube, girth, side);
  else drawHem(pen, joints, tube, girth, trim);
}

/**
 * It stays upright, and reads whichever way the fighter faces.
 * @param {Pen} pen
 * @param {Look} look
 * @param {Side} side
 * @param {Point} at
 * @param {number} size
 */
export function drawSideLetter(pen, look, side, at, size) {
  const { a, b, c, d } = pen.getTransform();
  pen.save();
  pen.translate(...at);
  pen.scale(size * Math.sign(a * d - b * c), size);
  drawSprite(pen, look, `${side} letter`, LETTER_BOUNDS, (sprite) => {
    sprite.font = "900 34px system-ui, sans-serif";
    sprite.textAlign = "center";
    sprite.textBaseline = "middle";
    sprite.fillStyle = COLOURS.night;
    sprite.fillText(SIDE_LETTERS[side], 0, 3);
  });
  pen.restore();
}
