/** A still picture of a fighter's head and shoulders, on a transparent background. */

import { prepare } from "../../../server/static/canvas.js";
import { drawFighter } from "./fighter.js";
import { headOf, STANDING } from "./rig.js";

/** @import { Look } from "../../../messages.js" */
/** @import { Expression } from "./face.js" */

const SIDE = 190; // of the square that is shown, in the figure's units
const HEAD_FROM_BOTTOM = 80;

/** @type {WeakMap<Element, () => void>} */
const drawings = new WeakMap();
const resizes = new ResizeObserver((entries) => {
  for (const { target } of entries) drawings.get(target)?.();
});

/**
 * The canvas takes its size from the styles. It is drawn again when that changes, so it may still be hidden.
 * @param {HTMLCanvasElement} canvas
 * @param {Look} look
 * @param {Expression} expression
 */
export function drawPortrait(canvas, look, expression = "idle") {
  const draw = () => {
    const width = SIDE * Math.max(canvas.clientWidth / canvas.clientHeight, 1);
    const prepared = prepare(canvas, width);
    if (!prepared) return;
    const { pen, height } = prepared;
    pen.translate(width / 2, height - HEAD_FROM_BOTTOM + headOf(STANDING)[1]);
    drawFighter(pen, look, STANDING, { expression });
  };
  drawings.set(canvas, draw);
  resizes.observe(canvas);
  draw();
}
