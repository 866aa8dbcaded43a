/** The body and its balance, beside another program. There is no picture, only the skeleton. */

import { drawBalance } from "./balance.js";
import { say, typed } from "./dom.js";
import { COLOURS, prepare, ring } from "./paint.js";
import { drawStick } from "./stick.js";

/** @import { Point } from "./paint.js" */

/**
 * @typedef {object} Seen
 * @property {{joints: Point[], seen: boolean[], signal: number, framing: string | null} | null} body
 *   The joints are in metres from the hips.
 */

/** @typedef {Seen & import("./protocol.js").Balance} Watched */

const WIDTH = 400;
const METRES_HIGH = 2.4;
const canvas = typed("skeleton", HTMLCanvasElement);

/**
 * @param {Watched} watched
 * @param {string} note
 */
export function drawWatched(watched, note) {
  const { body } = watched;
  drawBalance(watched, note);
  say("framing", body ? (body.framing ?? "") : "Nobody is in view.");
  const prepared = prepare(canvas, WIDTH);
  if (!prepared || !body) return;
  const { pen, height } = prepared;
  const scale = height / METRES_HIGH;
  /** @type {Point[]} */
  const joints = body.joints.map(([x, y]) => [WIDTH / 2 + x * scale, 0.54 * height - y * scale]);
  drawStick(pen, joints, height / 40, body.seen);
  if (body.signal) ring(pen, [WIDTH / 2, height / 2], 0.45 * height, height / 25, COLOURS.gold, body.signal);
}
