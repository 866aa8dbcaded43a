/** The sign of a call: a glove on a disc or a foot on a diamond, in its side's colour and with its letter. */

import { COLOURS, SIDE_LETTERS } from "../../../server/static/canvas.js";
import { fillPath, outlined, oval, strokePath, WHITE } from "../fighter/cel-shading.js";
import { drawSprite } from "../fighter/sprites.js";

/** @import { StrikeView } from "../../../messages.js" */
/** @import { Pen, Point } from "../../../server/static/canvas.js" */
/** @import { Bounds } from "../fighter/sprites.js" */

/** @type {Bounds} */
const BOUNDS = [-86, -86, 86, 86];
/** A right glove and foot. The left ones are their mirror images. */
const SIGNS = {
  punch: {
    badge: oval(0, 0, 60),
    limb: "M-18 49V30Q-43 22 -45 0Q-45 -15 -31 -14C-34 -60 42 -60 39 -10Q38 16 26 30V49Z",
    creases: "M-31 -14Q-25 -8 -24 3M-18 31H26",
    letterAt: [5, -7],
  },
  kick: {
    badge: "M0 -78L78 0L0 78L-78 0Z",
    limb: "M-16 -52H20L22 -6Q32 8 30 22Q28 32 18 32H-44Q-56 30 -54 20Q-50 10 -36 6Q-18 0 -17 -14Z",
    creases: "M-45 22v10M-36 23v9",
    letterAt: [3, 6],
  },
};

/**
 * The outline of a call's sign, around the origin.
 * @param {boolean} isKick
 */
export function badgeOf(isKick) {
  return SIGNS[isKick ? "kick" : "punch"].badge;
}

/**
 * @param {Pen} pen
 * @param {StrikeView} strike
 * @param {Point} at
 */
export function drawMarker(pen, strike, at, size = 1) {
  pen.save();
  pen.translate(...at);
  pen.scale(size, size);
  drawSprite(pen, SIGNS, `${strike.side} ${strike.isKick}`, BOUNDS, (sprite) => paintMarker(sprite, strike));
  pen.restore();
}

/**
 * @param {Pen} pen
 * @param {StrikeView} strike
 */
function paintMarker(pen, { side, isKick }) {
  const { badge, limb, creases, letterAt } = SIGNS[isKick ? "kick" : "punch"];
  const direction = side === "left" ? -1 : 1;
  outlined(pen, badge, COLOURS[side], 5);
  pen.save();
  pen.scale(direction, 1);
  strokePath(pen, limb, 7);
  fillPath(pen, limb, WHITE);
  strokePath(pen, creases, 3.5);
  pen.restore();
  pen.font = "900 50px system-ui, sans-serif";
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  pen.fillStyle = COLOURS.night;
  pen.fillText(SIDE_LETTERS[side], direction * letterAt[0], letterAt[1] + 2);
}
