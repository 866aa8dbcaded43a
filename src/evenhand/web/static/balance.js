/** The four-limb figure: each limb is as thick as its share of its pair's movement. */

import { balText, say, typed } from "./dom.js";
import { COLOURS, disc, label, line, prepare, SIDES } from "./paint.js";

/** @import { Point } from "./paint.js" */
/** @import { Momentum, Side } from "./protocol.js" */

const WIDTH = 400;
/** @type {Record<"arm" | "leg", {joints: Point[], label: Point}>} For the right side, from the figure's middle. */
const LIMBS = {
  arm: {
    joints: [
      [38, 118],
      [96, 146],
      [150, 104],
    ],
    label: [128, 40],
  },
  leg: {
    joints: [
      [20, 232],
      [52, 296],
      [60, 378],
    ],
    label: [140, 262],
  },
};
const canvas = typed("balance", HTMLCanvasElement);

/**
 * @param {Momentum} momentum
 * @param {Side} side
 * @param {"arm" | "leg"} limb
 * @returns {number | null} Null until the pair has moved.
 */
export function shareOf(momentum, side, limb) {
  const both = momentum[`left_${limb}`] + momentum[`right_${limb}`];
  return both ? momentum[`${side}_${limb}`] / both : null;
}

/**
 * @param {Momentum} momentum
 * @param {number | null} bal
 * @param {string} note
 */
export function drawBalance(momentum, bal, note) {
  say("bal", balText(bal));
  say("bal-note", note);
  const prepared = prepare(canvas, WIDTH);
  if (!prepared) return;
  const { pen } = prepared;
  pen.translate(WIDTH / 2, 0);
  for (const side of SIDES) {
    /** @type {(point: Point) => Point} */
    const place = ([x, y]) => [side === "left" ? -x : x, y];
    for (const limb of /** @type {const} */ (["arm", "leg"])) {
      const share = shareOf(momentum, side, limb);
      const colour = share === null ? COLOURS.line : COLOURS[side];
      line(pen, LIMBS[limb].joints.map(place), 6 + 50 * (share ?? 0.5), colour);
      if (share !== null) label(pen, `${Math.round(100 * share)}%`, place(LIMBS[limb].label), 44, colour);
    }
    label(pen, side[0].toUpperCase(), place([150, 360]), 52, COLOURS[side]);
  }
  line(
    pen,
    [
      [0, 130],
      [0, 208],
    ],
    72,
    COLOURS.ink,
  );
  disc(pen, [0, 56], 31, COLOURS.ink);
}
