/** Sensei's head, trunk and feet from the front, in the colours of a look. Paths are SVG's, with y down. */

import { fillPath, outlined, oval, shaded, shadowOf, strokePath, within } from "../fighter/cel-shading.js";
import { drawEye, drawMouth, EXPRESSIONS } from "../fighter/face.js";

/** @import { Look } from "../../../messages.js" */
/** @import { Pen } from "../../../server/static/canvas.js" */
/** @import { Expression } from "../fighter/face.js" */
/** @import { Bounds } from "../fighter/sprites.js" */

/** @type {Record<"head" | "trunk" | "foot", Bounds>} */
export const FRONT_BOUNDS = {
  head: [-72, -48, 56, 66],
  trunk: [-48, -112, 48, 36],
  foot: [-24, -16, 24, 20],
};
const SKULL = "M-35 -4C-35 -28 -21 -40 0 -40C21 -40 35 -28 35 -4V18Q33 40 14 41H-14Q-33 40 -35 18Z";
const SIDE_HAIR = "M30 -20Q40 -22 47 -17L43 -11L50 -5L43 -1L44 6L32 8Z";
const BEARD = "M-35 8Q-26 22 -15 17Q0 10 15 17Q26 22 35 8Q41 34 20 50L12 50L0 61L-12 50L-20 50Q-41 34 -35 8Z";
const HEADBAND = "M-34 -29Q0 -38 34 -29L37 -18Q0 -27 -37 -18Z";
const RIBBONS = [
  "M-34 -24Q-52 -16 -54 8L-65 -1Q-58 -24 -34 -28Z",
  "M-34 -26Q-48 -44 -68 -36L-64 -25Q-48 -32 -34 -21Z",
];
const JACKET = "M-27 -6C-28 -34 -39 -48 -38 -68Q-36 -85 -13 -89H13Q36 -85 38 -68C39 -48 28 -34 27 -6Z";
const JACKET_HEM = "M-27 -10L-35 15Q-18 21 -4 18L0 6L4 18Q18 21 35 15L27 -10Z";
const EYE_X = 15;
const MOUTH_X = 15; // where the fighters' mouths have their middle

/**
 * @param {Pen} pen With its origin in the middle of the head.
 * @param {Look} look
 * @param {Expression} expression
 */
export function drawFrontHead(pen, look, expression) {
  const { face, hair, headgear } = look;
  for (const ribbon of RIBBONS) shaded(pen, ribbon, headgear.colour, [1, -2]);
  onBothSides(pen, () => {
    shaded(pen, SIDE_HAIR, hair.colour, [0, -3]);
    outlined(pen, oval(37, 7, 6.5, 8.5), face.skin, 2.4);
  });
  shaded(pen, SKULL, face.skin, [5, -3]);
  fillPath(pen, oval(8, -36.5, 9, 1.8), "#ffffff70");
  shaded(pen, BEARD, hair.colour);
  shaded(pen, HEADBAND, headgear.colour, [2, -2]);
  onBothSides(pen, () => drawEyeAndBrow(pen, look, expression));
  fillPath(pen, oval(0, 12, 6.5, 5.5), shadowOf(face.skin, 0.14));
  strokePath(pen, "M-6 12Q-6 17 0 17Q6 17 6 12", 1.8, shadowOf(face.skin, 0.7));
  pen.save();
  pen.translate(-MOUTH_X, 3);
  drawMouth(pen, EXPRESSIONS[expression].mouth);
  pen.restore();
}

/**
 * @param {Pen} pen With its origin between the hips.
 * @param {Look} look
 */
export function drawFrontTrunk(pen, { face, top, trim, belt }) {
  outlined(pen, "M-11 -108h22v28h-22Z", shadowOf(face.skin), 3);
  shaded(pen, JACKET_HEM, top.colour);
  shaded(pen, JACKET, top.colour, [8, -2]);
  within(pen, JACKET, () => {
    fillPath(pen, "M-18 -92L0 -48L18 -92Z", face.skin);
    for (const lapel of ["M19 -92L0 -46", "M-19 -92Q-6 -52 16 -16"]) {
      strokePath(pen, lapel, 11);
      strokePath(pen, lapel, 7, trim);
    }
  });
  outlined(pen, "M-29 -17Q0 -12 29 -17V-4Q0 1 -29 -4Z", belt, 2.6);
  onBothSides(pen, () => outlined(pen, "M0 -6Q6 8 8 29L17 25Q14 4 5 -10Z", belt));
  outlined(pen, oval(0, -8, 7), belt);
}

/**
 * @param {Pen} pen With its origin at the ankle. The toes point at the viewer, and a little to the right.
 * @param {Look} look
 */
export function drawFrontFoot(pen, { face, footwear }) {
  shaded(pen, "M-9 -6H9Q12 1 18 6Q22 14 14 14H-8Q-14 12 -9 -6Z", face.skin, [1, -3]);
  strokePath(pen, "M-1 9V14M6 9V14M12 9V14", 1.5);
  outlined(pen, "M-9 -10H9L10 -2H-10Z", footwear.colour, 1.8);
}

/**
 * The one on the right of the picture.
 * @param {Pen} pen
 * @param {Look} look
 * @param {Expression} expression
 */
function drawEyeAndBrow(pen, { face, hair }, expression) {
  const { frown, raise } = EXPRESSIONS[expression];
  pen.translate(EYE_X, 1);
  pen.scale(-1, 1); // The nose is now to the right.
  drawEye(pen, face, expression, 0.3);
  strokePath(pen, "M-12 5L-16 8M-12 1L-17 1", 1.5, shadowOf(face.skin, 0.45));
  const y = -14 - raise;
  const brow = `M-11 ${y - frown / 3}Q0 ${y - 3} 8 ${y + frown}`;
  strokePath(pen, brow, 7.7);
  strokePath(pen, brow, 5.5, hair.colour);
}

/**
 * @param {Pen} pen
 * @param {() => void} draw What is on the right of the picture.
 */
function onBothSides(pen, draw) {
  for (const direction of [1, -1]) {
    pen.save();
    pen.scale(direction, 1);
    draw();
    pen.restore();
  }
}
