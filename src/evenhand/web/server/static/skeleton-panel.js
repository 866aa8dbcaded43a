/** The body and its balance, beside another program. There is no picture, only the skeleton. */

import { drawBalance } from "./balance-figure.js";
import { COLOURS, circle, prepare } from "./canvas.js";
import { byIdAs, setText } from "./dom.js";
import { drawStick } from "./stick-figure.js";
import { tr } from "./translation.js";

/** @import { SkeletonPanelView } from "../../messages.js" */
/** @import { Point } from "./canvas.js" */

const WIDTH = 400;
const METRES_HIGH = 2.4;
const canvas = byIdAs("skeleton", HTMLCanvasElement);

/**
 * @param {SkeletonPanelView} view
 * @param {string} note
 */
export function drawSkeletonPanel(view, note) {
  const { body } = view;
  drawBalance(view, note);
  setText("framing", body ? (body.framing ?? "") : tr("Nobody is in view."));
  const prepared = prepare(canvas, WIDTH);
  if (!prepared || !body) return;
  const { pen, height } = prepared;
  const scale = height / METRES_HIGH;
  /** @type {Point[]} */
  const joints = body.joints.map(([x, y]) => [WIDTH / 2 + x * scale, 0.54 * height - y * scale]);
  drawStick(pen, joints, height / 40, body.seen);
  if (body.signal)
    circle(pen, [WIDTH / 2, height / 2], 0.45 * height, height / 25, COLOURS.gold, body.signal);
}
