/** The player's own picture and skeleton, turned as in a mirror. */

import { typed } from "./dom.js";
import { COLOURS, disc, label, line, prepare, ring, SIDES } from "./paint.js";

/** @import { Point } from "./paint.js" */
/** @import { Body } from "./protocol.js" */

const WIDTH = 400;
const HEAD = 3;
const TRUNK = [4, 8, 16, 12, 4];
const ARMS = { left: [4, 5, 6], right: [8, 9, 10] };
const LEGS = { left: [12, 13, 14], right: [16, 17, 18] };
const canvas = typed("mirror", HTMLCanvasElement);

/**
 * @param {HTMLVideoElement} video
 * @param {Body | null} body
 */
export function drawMirror(video, body) {
  const prepared = prepare(canvas, WIDTH);
  if (!prepared || !video.videoWidth) return;
  const { pen, height } = prepared;
  // The picture fills the height. People stand in the middle, so its sides can be spared.
  const width = (height * video.videoWidth) / video.videoHeight;
  const right = (WIDTH + width) / 2;
  pen.save();
  pen.globalAlpha = 0.45;
  pen.scale(-1, 1);
  pen.drawImage(video, -right, 0, width, height);
  pen.restore();
  if (!body?.joints.length) return;

  /** @type {Point[]} */
  const joints = body.joints.map(([x, y]) => [right - x * width, y * height]);
  /** @param {number[]} chain */
  const seen = (chain) => chain.filter((joint) => body.seen[joint]).map((joint) => joints[joint]);
  const thickness = height / 36;
  line(pen, seen(TRUNK), thickness, COLOURS.ink);
  ring(pen, joints[HEAD], 2 * thickness, thickness / 1.5, COLOURS.ink);
  for (const side of SIDES) {
    line(pen, seen(LEGS[side]), thickness, COLOURS[side]);
    line(pen, seen(ARMS[side]), thickness, COLOURS[side]);
    for (const wrist of seen(ARMS[side].slice(-1))) {
      disc(pen, wrist, 1.7 * thickness, COLOURS[side]);
      label(pen, side[0].toUpperCase(), wrist, 2.4 * thickness, COLOURS.ink);
    }
  }
  if (body.signal > 0)
    ring(pen, [WIDTH / 2, height / 2], height * 0.4, 2 * thickness, COLOURS.gold, body.signal);
}
