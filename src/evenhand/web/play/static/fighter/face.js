/** A face in three-quarter view, looking to the right. The origin is the middle of the head, with y down. */

import { COLOURS } from "../../../server/static/canvas.js";
import {
  blend,
  fillPath,
  outlined,
  oval,
  shaded,
  shadowOf,
  strokePath,
  WHITE,
  within,
} from "./cel-shading.js";

/** @import { Face, Look } from "../../../messages.js" */
/** @import { Pen } from "../../../server/static/canvas.js" */
/** @typedef {keyof typeof EXPRESSIONS} Expression */

/** `frown` lowers the inner ends of the brows and lids, and `raise` lifts the brows. */
export const EXPRESSIONS = /** @type {const} */ ({
  idle: { eyes: "open", frown: 2.5, raise: 1, mouth: "smile" },
  blink: { eyes: "closed", frown: 2.5, raise: 0, mouth: "smile" },
  guard: { eyes: "open", frown: 5, raise: -1, mouth: "firm" },
  effort: { eyes: "open", frown: 7, raise: -1, mouth: "teeth" },
  shout: { eyes: "open", frown: 7, raise: 0, mouth: "shout" },
  hurt: { eyes: "squeezed", frown: -4, raise: 2, mouth: "gasp" },
  dazed: { eyes: "spiral", frown: -4, raise: 3, mouth: "wavy" },
  tired: { eyes: "closed", frown: -4, raise: 1, mouth: "wavy" },
  winning: { eyes: "laughing", frown: -1, raise: 3, mouth: "grin" },
});
/** `inward` is the direction of the nose. */
const EYES = [
  { x: 2, width: 8.5, inward: 1 },
  { x: 26, width: 6.5, inward: -1 },
];
const EYE_HEIGHT = 9;
/** @type {Record<string, string>} Eyes that are drawn as a line, for an eye with the nose to its right. */
const EYE_LINES = {
  closed: "M-8 2Q0 8 8 2",
  laughing: "M-8 4Q0 -8 8 4",
  squeezed: "M-7 -5L7 2L-7 7",
  spiral: "M0 1a2 2 0 0 1 4 0a4 4 0 0 1 -8 0a6 6 0 0 1 12 0a8 8 0 0 1 -8 8",
};
/** @type {Record<string, string>} */
const CLOSED_MOUTHS = {
  smile: "M5 23Q14 30 25 24",
  firm: "M8 27Q15 24 23 26",
  wavy: "M5 27q3 -4 6.5 0t6.5 0t6.5 0",
};
/** @type {Record<string, string>} */
const OPEN_MOUTHS = {
  shout: "M5 21Q15 18 25 21Q26 35 15 35Q5 35 5 21Z",
  gasp: "M4 32Q5 19 15 19Q24 19 25 30Q15 34 4 32Z",
  grin: "M2 20Q15 23 27 20Q25 35 15 35Q5 35 2 20Z",
};
const TEETH = "M3 22Q15 20 26 22Q27 27 25 30Q15 29 4 32Q1 27 3 22Z";
const MOUTH_COLOUR = "#5a1630";
const TONGUE_COLOUR = "#f2708a";
/** @type {Record<Face["beard"], string>} */
const BEARDS = {
  none: "",
  full: "M-25 8Q-14 22 0 17Q17 11 37 14Q44 30 34 44Q28 54 14 60L11 54L3 57Q-24 44 -25 8Z",
  goatee: "M7 35Q15 32 23 34Q23 45 17 50Q9 44 7 35Z",
  moustache: "M17 15Q2 13 -4 27Q-5 34 1 34Q3 23 16 22Q27 22 29 32Q35 31 34 25Q30 14 17 15Z",
};

/** @type {Partial<Record<Face["details"][number], (pen: Pen, skin: string) => void>>} */
const DETAILS = {
  blush: (pen) => fillPath(pen, oval(-8, 18, 8, 5) + oval(32, 17, 4, 4), "#ff5a6e66"),
  earring: (pen) => {
    strokePath(pen, oval(-28, 22, 6.5), 6);
    strokePath(pen, oval(-28, 22, 6.5), 3, COLOURS.gold);
  },
  freckles: (pen, skin) => {
    const spots = [
      oval(-9, 15, 1.3),
      oval(-3, 17, 1.3),
      oval(3, 15, 1.3),
      oval(26, 15, 1.2),
      oval(31, 14, 1.2),
    ];
    fillPath(pen, spots.join(""), blend(skin, "#a03c10", 0.6));
  },
  plaster: (pen) => outlined(pen, "M-17 14L-5 10L-3 16L-15 20Z", "#fff1d6", 1),
  spectacles: (pen) => {
    const lenses = oval(1, 2, 12) + oval(28, 2, 10, 12);
    fillPath(pen, lenses, "#ffffff30");
    strokePath(pen, `${lenses}M13 1L18 1M-11 0L-26 -2`, 2.6, "#a02c34");
  },
  wrinkles: (pen, skin) =>
    strokePath(pen, "M-10 6L-15 9M-10 1L-16 1M-3 14Q2 16 7 14", 1.5, shadowOf(skin, 0.45)),
};

/**
 * All but the brows, which go over the hair.
 * @param {Pen} pen
 * @param {Look} look
 * @param {Expression} expression
 */
export function drawFace(pen, { face, hair }, expression) {
  if (face.beard === "full") shaded(pen, BEARDS.full, hair.colour);
  drawMouth(pen, EXPRESSIONS[expression].mouth);
  if (face.beard !== "full") outlined(pen, BEARDS[face.beard], hair.colour, 1.4);
  for (const { x, width, inward } of EYES) {
    pen.save();
    pen.translate(x, 1);
    pen.scale((inward * width) / EYES[0].width, 1);
    drawEye(pen, face, expression, inward);
    pen.restore();
  }
  fillPath(pen, "M15 6Q25 11 23 15Q20 19 13 16Z", shadowOf(face.skin, 0.14));
  strokePath(pen, "M18 8Q25 12 23 15Q20 18 15 17", 1.8, shadowOf(face.skin, 0.7));
  for (const detail of face.details) DETAILS[detail]?.(pen, face.skin);
}

/**
 * @param {Pen} pen
 * @param {Look} look
 * @param {Expression} expression
 */
export function drawBrows(pen, { face, hair }, expression) {
  const { frown, raise } = EXPRESSIONS[expression];
  const thickness = face.details.includes("thick_brows") ? 5.5 : 2.2;
  for (const { x, width, inward } of EYES) {
    const [y, half] = [-13 - raise, inward * width];
    const brow = `M${x - half} ${y - frown / 3}Q${x} ${y - 3} ${x + half} ${y + frown}`;
    strokePath(pen, brow, thickness + 2.2);
    strokePath(pen, brow, thickness, hair.colour);
  }
}

/**
 * @param {Pen} pen With its origin in the eye's middle, and x towards the nose.
 * @param {Face} face
 * @param {Expression} expression
 * @param {number} gaze The direction along x in which the fighter looks.
 */
export function drawEye(pen, { skin, details }, expression, gaze) {
  const { eyes, frown } = EXPRESSIONS[expression];
  if (eyes === "spiral") outlined(pen, oval(1, 1, 9), WHITE, 0.8);
  if (eyes !== "open") return strokePath(pen, EYE_LINES[eyes], eyes === "spiral" ? 2 : 3.2);
  const white = oval(0, 0, EYES[0].width, EYE_HEIGHT);
  const lidHeight = details.includes("heavy_lids") ? -3 : -8;
  const lid = `M-10 ${lidHeight}L10 ${lidHeight + frown}`;
  outlined(pen, white, WHITE, 1.3);
  within(pen, white, () => {
    fillPath(pen, oval(2.8 * gaze, 1, 4.8, 6), COLOURS.night);
    fillPath(pen, oval(4.4 * gaze, -1, 1.7), WHITE);
    fillPath(pen, `${lid}V-12H-10Z`, shadowOf(skin));
    strokePath(pen, lid, 2.6);
  });
  if (details.includes("lashes")) strokePath(pen, "M-7 -5L-13 -8M-9 -1L-14 -3", 2.4);
}

/**
 * @param {Pen} pen
 * @param {string} mouth
 */
export function drawMouth(pen, mouth) {
  if (mouth in CLOSED_MOUTHS) return strokePath(pen, CLOSED_MOUTHS[mouth], 2.6);
  if (mouth === "teeth") {
    outlined(pen, TEETH, WHITE, 1.8);
    return strokePath(pen, "M10 22V30M18 21V29", 1.1);
  }
  outlined(pen, OPEN_MOUTHS[mouth], MOUTH_COLOUR, 1.8);
  within(pen, OPEN_MOUTHS[mouth], () => {
    fillPath(pen, oval(13, 35, 8, 5), TONGUE_COLOUR);
    fillPath(pen, "M0 16H30V24H0Z", WHITE);
  });
}
