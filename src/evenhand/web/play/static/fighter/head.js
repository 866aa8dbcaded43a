/** A head with its hair and headgear, looking to the right. The origin is its middle, with y down. */

import { blend, fillPath, outlined, oval, shaded, shadowOf, strokePath, WHITE } from "./cel-shading.js";
import { drawBrows, drawFace } from "./face.js";

/** @import { Face, Hair, Headgear, Look } from "../../../messages.js" */
/** @import { Pen, Point } from "../../../server/static/canvas.js" */
/** @import { Expression } from "./face.js" */
/** @import { Bounds } from "./sprites.js" */
/** @typedef {{root: Point, bounds: Bounds, draw: (pen: Pen, look: Look) => void}} LoosePart It swings about `root`. */

/** @type {Bounds} */
export const HEAD_BOUNDS = [-60, -80, 62, 66];
const CRANIUM = "M-36 -4C-36 -28 -20 -39 0 -39C22 -39 36 -26 36 -6";
/** @type {Record<Face["jaw"], string>} */
const JAWS = {
  round: "C44 16 36 39 8 39C-16 39 -36 24 -36 -4Z",
  square: "L38 22Q38 40 22 41L2 41Q-20 39 -29 22Q-36 10 -36 -4Z",
  pointed: "C39 14 31 34 16 41C-4 40 -34 24 -36 -4Z",
};
const CURLS = [
  [-36, 4, 11],
  [-41, -14, 14],
  [-36, -34, 15],
  [-21, -49, 16],
  [0, -55, 16],
  [21, -50, 15],
  [34, -36, 12],
  [-8, -30, 24],
];
/** @type {Record<Hair["style"], {behind?: string, front: string, shine?: string}>} */
const HAIR = {
  bald: { front: "M-22 -14Q-34 -22 -42 -16L-39 -11L-46 -4L-40 -1L-43 9L-33 14L-30 -1L-20 4Z" },
  short: {
    front: "M-34 12C-48 -22 -28 -46 2 -45C24 -45 37 -35 36 -21Q12 -30 -12 -22L-17 4L-23 -2L-31 0Z",
    shine: "M-20 -35Q-6 -42 10 -39",
  },
  tousled: {
    front:
      "M-33 16L-46 12L-41 1L-52 -8L-42 -16Q-52 -24 -54 -36L-36 -36Q-42 -46 -40 -57L-20 -48Q-20 -58 -12 -66" +
      "Q-2 -54 10 -52Q14 -58 22 -61Q24 -50 30 -45Q42 -46 50 -38Q40 -34 36 -22Q10 -28 -12 -20L-18 6L-23 -2L-31 0Z",
    shine: "M-28 -43Q-20 -37 -10 -38M-8 -52Q0 -42 14 -42",
  },
  bun: {
    behind: oval(-24, -50, 19, 17),
    front: "M-33 16C-54 -14 -32 -47 2 -46C28 -46 43 -30 38 -10Q26 -18 17 -31Q4 -14 -18 -10L-22 0L-31 0Z",
    shine: "M-32 -16Q-14 -22 0 -36M-32 -56Q-24 -63 -14 -59",
  },
  bunches: {
    front:
      "M-33 18C-52 -14 -32 -47 2 -46C30 -46 44 -30 39 -8L30 -23L24 -17L16 -26L6 -18L-2 -25L-13 -14L-18 12" +
      "L-23 -2L-31 0Z",
    shine: "M-26 -28Q-14 -40 4 -38",
  },
  ponytail: {
    front: "M-33 14C-50 -18 -30 -46 2 -45C26 -45 39 -32 37 -16Q28 -29 14 -29Q-8 -26 -19 2L-23 -2L-31 0Z",
    shine: "M-28 -18Q-18 -36 4 -38",
  },
  quiff: {
    front:
      "M-34 12C-48 -16 -38 -44 -12 -52C8 -58 34 -56 52 -68C60 -46 50 -28 32 -24Q10 -30 -11 -22L-15 12L-22 10" +
      "L-23 -2L-31 0Z",
    shine: "M-22 -36Q-6 -48 20 -47Q34 -47 44 -53",
  },
  curls: {
    behind: CURLS.map(([x, y, radius]) => oval(x, y, radius)).join(""),
    front: "M-32 0Q-44 -30 -10 -44Q30 -50 37 -22Q10 -28 -12 -20L-17 4L-23 -2Z",
    shine: "M-42 -34q3 -8 10 -7M-25 -54q6 -6 12 -3M2 -62q7 -1 10 4",
  },
};
const HEADGUARD =
  "M-38 20C-52 -16 -34 -48 2 -48C30 -48 44 -34 41 -16Q14 -26 -10 -18Q-16 0 -10 14Q-4 22 -8 34Q-28 36 -38 20Z";
const HORN_COLOUR = "#fff1d6";

/** @type {Record<Headgear["style"], (pen: Pen, colour: string) => void>} */
const HEADGEAR = {
  none: () => {},
  headband: (pen, colour) => shaded(pen, "M-39 -21Q-2 -37 34 -29L38 -19Q0 -26 -39 -9Z", colour, [2, -2]),
  headguard: drawHeadguard,
  horns: (pen, colour) => {
    shaded(pen, "M24 -42Q44 -44 44 -70Q66 -40 38 -24Z", HORN_COLOUR);
    drawHeadguard(pen, colour);
    shaded(pen, "M-16 -38Q-38 -44 -34 -74Q-66 -40 -26 -20Q-14 -24 -16 -38Z", HORN_COLOUR);
  },
  goggles: (pen, colour) => {
    outlined(pen, "M-48 -20Q-20 -38 30 -38L32 -30Q-18 -30 -47 -11Z", shadowOf(colour, 0.6));
    for (const lens of [oval(29, -35, 9, 11), oval(4, -36, 12, 11)]) {
      outlined(pen, lens, colour, 4.5);
      strokePath(pen, lens, 3, WHITE);
    }
    strokePath(pen, "M0 -33L6 -40M27 -33L31 -38", 2.5, WHITE);
  },
};

/** @type {Partial<Record<Hair["style"] | Headgear["style"], LoosePart>>} */
const LOOSE_PARTS = {
  headband: {
    root: [-37, -15],
    bounds: [-54, -18, 12, 40],
    draw: (pen, { headgear: { colour } }) => {
      shaded(pen, "M0 0Q-18 6 -22 34L-33 26Q-26 2 0 -4Z", colour, [1, -2]);
      shaded(pen, "M0 -3Q-22 -14 -48 0L-42 11Q-22 -2 0 3Z", colour, [1, -2]);
      outlined(pen, oval(-3, 0, 6), colour);
    },
  },
  bunches: {
    root: [-6, -38],
    bounds: [-52, -72, 40, 14],
    draw: (pen, { hair: { colour }, trim }) => {
      shaded(pen, "M12 0C-4 -24 4 -54 22 -66C38 -46 36 -18 21 0Z", colour);
      shaded(pen, "M-17 4C-44 -10 -50 -42 -41 -62C-14 -50 -2 -24 -7 0Z", colour);
      strokePath(pen, "M-17 -14Q-24 -32 -33 -44M18 -16Q19 -34 21 -46", 3, blend(colour, WHITE, 0.35));
      outlined(pen, oval(-14, -6, 9, 5) + oval(17, -9, 8, 5), trim);
    },
  },
  ponytail: {
    root: [-24, -38],
    bounds: [-68, -34, 16, 92],
    draw: (pen, { hair: { colour }, trim }) => {
      shaded(pen, "M6 0C0 -34 -50 -34 -52 8C-53 36 -44 58 -62 84C-22 72 -20 36 -22 12Q-18 -2 -4 8Z", colour);
      strokePath(pen, "M-14 -16Q-40 -18 -41 14", 3, blend(colour, WHITE, 0.35));
      outlined(pen, oval(-3, -3, 8), trim);
    },
  },
};

/**
 * The hair or ribbon that trails behind the head, if there is any.
 * @param {Look} look
 */
export function loosePartOf({ hair, headgear }) {
  return LOOSE_PARTS[hair.style] ?? LOOSE_PARTS[headgear.style];
}

/**
 * @param {Pen} pen
 * @param {Look} look
 * @param {Expression} expression
 */
export function drawHead(pen, look, expression) {
  const { face, hair, headgear } = look;
  const { behind, front, shine } = HAIR[hair.style];
  if (behind) shaded(pen, behind, hair.colour);
  shaded(pen, CRANIUM + JAWS[face.jaw], face.skin, [6, -3]);
  shaded(pen, front, hair.colour, [2, -4]);
  if (shine) strokePath(pen, shine, 3, blend(hair.colour, WHITE, 0.35));
  if (hair.style === "bald") fillPath(pen, oval(6, -34, 10, 2.5), "#ffffff70");
  outlined(pen, oval(-27, 7, 6.5, 8.5), face.skin, 1.8);
  strokePath(pen, "M-25 3Q-31 6 -26 11", 1.6, shadowOf(face.skin, 0.5));
  drawFace(pen, look, expression);
  HEADGEAR[headgear.style](pen, headgear.colour);
  drawBrows(pen, look, expression);
}

/**
 * @param {Pen} pen
 * @param {string} colour
 */
function drawHeadguard(pen, colour) {
  shaded(pen, HEADGUARD, colour);
  outlined(pen, oval(-27, 6, 6, 8), shadowOf(colour, 0.55), 1.5);
  strokePath(pen, "M-8 -35Q10 -41 28 -34", 4, blend(colour, WHITE, 0.55));
}
