/** The trunk in its clothes, the hands and the feet, facing right, with y down. */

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

/** @import { Footwear, Gloves, Look, Top } from "../../../messages.js" */
/** @import { Pen } from "../../../server/static/canvas.js" */
/** @import { Bounds } from "./sprites.js" */
/** @typedef {{chest: number, waist: number, outline: string}} Trunk The first two are half widths. */

/** @type {Bounds} */
export const HAND_BOUNDS = [-32, -32, 32, 26];
/** @type {Bounds} */
export const FOOT_BOUNDS = [-20, -16, 42, 18];
const SHELL_DEPTH = 34;
const SHELL_COLOUR = "#a8733c";

/** @type {Record<Top["style"], (pen: Pen, look: Look, trunk: Trunk) => void>} What is on the cloth. */
const TOPS = {
  gi: (pen, { face, trim }) => {
    fillPath(pen, "M-12 -92L10 -52L22 -92Z", face.skin);
    for (const lapel of ["M22 -92L9 -50", "M-13 -92Q2 -56 22 -18"]) {
      strokePath(pen, lapel, 11);
      strokePath(pen, lapel, 7, trim);
    }
  },
  t_shirt: (pen, { face, trim }) => {
    outlined(pen, oval(4, -90, 18, 17), trim, 1.5);
    outlined(pen, oval(4, -91, 13, 12), face.skin, 1.5);
    strokePath(pen, oval(10, -48, 11), 4, trim);
  },
  vest: (pen, { face, trim }, { chest }) => {
    const skin = oval(6, -88, 0.42 * chest, 24) + oval(-chest - 2, -76, 0.4 * chest, 30);
    strokePath(pen, "M-70 -30L10 -42L70 -32", 8, trim);
    strokePath(pen, skin, 11, trim);
    outlined(pen, skin, face.skin, 1.5);
  },
  padded: (pen, { trim }, { waist }) => {
    const front = oval(0.55 * waist, -40, 0.75 * waist, 46);
    outlined(pen, front, trim, 1.8);
    const quilting = "M-20 -64Q20 -56 60 -64M-20 -46Q20 -38 60 -46M-20 -28Q20 -20 60 -28M22 -90Q30 -40 24 0";
    within(pen, front, () => strokePath(pen, quilting, 2, shadowOf(trim, 0.45)));
  },
  jacket: (pen, { trim, legwear }) => {
    fillPath(pen, "M-60 -70L12 -50L60 -70V-56L12 -36L-60 -56Z", legwear.colour);
    strokePath(pen, "M-60 -70L12 -50L60 -70", 3.5, trim);
    strokePath(pen, "M9 -88Q15 -50 9 -10", 2.2);
  },
  hoodie: (pen, { top, trim }) => {
    outlined(pen, "M-4 -42H22L30 -22H-12Z", shadowOf(top.colour), 1.2);
    strokePath(pen, "M2 -78L0 -56M18 -78L21 -58", 3.2, trim);
  },
};

/**
 * @param {Look} look
 * @returns {Trunk}
 */
export function trunkOf({ build }) {
  const [chest, waist] = [34 * build.shoulders, 25 * build.waist];
  const belly = waist + Math.max(waist - 27, 0);
  const back = `M${-waist} -6C${-belly} -34 ${-chest - 2} -48 ${-chest} -68Q${2 - chest} -84 -12 -89`;
  const front = `H14Q${chest - 2} -84 ${chest} -68C${chest + 4} -48 ${belly + 2} -34 ${waist} -6Z`;
  return { chest, waist, outline: back + front };
}

/**
 * How far the clothes stand out from the back.
 * @param {Look} look
 */
export function backPadding({ top }) {
  return top.style === "padded" ? SHELL_DEPTH : 0;
}

/**
 * @param {Look} look
 * @returns {Bounds}
 */
export function trunkBounds(look) {
  const { chest, waist } = trunkOf(look);
  const half = Math.max(chest, waist) + 14;
  return [-half - backPadding(look) - 4, -116, half, 34];
}

/**
 * @param {Pen} pen With its origin between the hips.
 * @param {Look} look
 */
export function drawTrunk(pen, look) {
  const { top, face, build } = look;
  const trunk = trunkOf(look);
  const neck = 10 * build.limbs;
  if (top.style === "padded") drawShell(pen, trunk);
  if (top.style === "hoodie") shaded(pen, oval(-20, -88, 27, 19), top.colour);
  outlined(pen, `M${2 - neck} -108h${2 * neck}v28h${-2 * neck}Z`, shadowOf(face.skin), 3);
  if (top.style === "gi") drawHem(pen, trunk, top.colour);
  shaded(pen, trunk.outline, top.colour, [9, -2]);
  within(pen, trunk.outline, () => TOPS[top.style](pen, look, trunk));
  if (top.style === "jacket") shaded(pen, "M-22 -106L9 -92L26 -104L22 -84L9 -78L-16 -84Z", top.colour);
  drawBelt(pen, look, trunk);
}

/**
 * @param {Pen} pen
 * @param {Trunk} trunk
 * @param {string} colour
 */
function drawHem(pen, { waist }, colour) {
  shaded(pen, `M${-waist} -10L${-waist - 7} 13Q-8 19 8 15L12 4L17 14L${waist + 7} 10L${waist} -10Z`, colour);
}

/**
 * The round, quilted back of a padded top.
 * @param {Pen} pen
 * @param {Trunk} trunk
 */
function drawShell(pen, { chest }) {
  pen.save();
  pen.translate(10 - chest, -48);
  const shell = oval(0, 0, 46, 56);
  shaded(pen, shell, SHELL_COLOUR, [5, -6]);
  const plates =
    "M-50 -24L-30 -16L-14 -34L-22 -56M-30 -16V14L-50 24M-30 14L-14 32L-22 56M-14 -34H20M-14 32H20";
  within(pen, shell, () => strokePath(pen, plates, 3, shadowOf(SHELL_COLOUR, 0.6)));
  pen.restore();
}

/**
 * @param {Pen} pen
 * @param {Look} look
 * @param {Trunk} trunk
 */
function drawBelt(pen, { belt, top, legwear }, { waist }) {
  const half = waist + 2;
  outlined(pen, `M${-half} -17Q0 -12 ${half} -17V-4Q0 1 ${-half} -4Z`, belt, 2.6);
  if (top.style !== "gi" && legwear.style !== "wide") return;
  outlined(pen, "M10 -8Q0 6 -2 25L7 27Q9 8 15 -6ZM12 -6Q19 6 21 23L30 19Q26 2 17 -10Z", belt);
  outlined(pen, oval(13, -8, 6.5, 7), belt);
}

/**
 * @param {Pen} pen With its origin in the middle of the hand, and x along the forearm.
 * @param {Gloves} gloves
 * @param {string} skin
 * @param {string} cuff
 * @param {boolean} isOpen A boxing glove never is.
 */
export function drawHand(pen, { style, colour }, skin, cuff, isOpen) {
  if (style === "boxing") {
    shaded(pen, "M-27 -13H-12V13H-27Z", cuff, [0, -4]);
    shaded(pen, "M-16 -12C-12 -24 24 -27 24 0C24 24 -8 24 -16 12Z", colour, [1, -5]);
    shaded(pen, "M-14 -15C-13 -27 4 -29 5 -22Q0 -16 -14 -15Z", colour, [0, -2]);
    strokePath(pen, "M15 -13Q20 -9 20 -3", 3, blend(colour, WHITE, 0.65));
    return;
  }
  if (isOpen) {
    const fingers = "M0 -6L20 -14M2 -2L24 -4M2 3L23 6M0 7L17 15M-6 -6L0 -21";
    strokePath(pen, fingers, 13);
    strokePath(pen, fingers, 7.5, skin);
  } else {
    shaded(pen, "M-8 -13Q18 -19 18 -6V7Q18 18 -8 13Z", skin, [0, -3]);
    strokePath(pen, "M10 -6H17M10 1H17M10 8H16", 1.6);
  }
  shaded(pen, "M-26 -10L-12 -10L-6 -14H4Q7 0 4 14H-6L-12 10H-26Z", colour, [0, -4]);
  strokePath(pen, "M-20 -10L-17 10M-12 -10L-9 11", 1.4, shadowOf(colour, 0.55));
}

/**
 * @param {Pen} pen With its origin at the ankle.
 * @param {Footwear} footwear
 * @param {string} skin
 * @param {string} sole
 */
export function drawFoot(pen, { style, colour }, skin, sole) {
  if (style === "bare") {
    shaded(pen, "M-8 -6H8Q12 0 28 3Q38 5 36 12H-8Q-15 10 -8 -6Z", skin, [1, -3]);
    strokePath(pen, "M29 8V12M23 8V12", 1.5);
    outlined(pen, "M-9 -10H9L10 -2H-10Z", colour, 1.8);
    return;
  }
  shaded(pen, "M-11 -8Q0 -12 11 -7Q20 -3 28 -2Q38 0 37 12H-13Q-16 2 -11 -8Z", colour, [2, -2]);
  outlined(pen, "M-14 8H37V13H-14Z", sole, 1.6);
  strokePath(pen, "M9 0L13 -4M16 2L20 -2", 2.4, sole);
}
