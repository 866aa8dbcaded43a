/** The player's own picture and skeleton, turned as in a mirror. */

import { COLOURS, circle, prepare } from "../../../server/static/canvas.js";
import { byIdAs } from "../../../server/static/dom.js";
import { drawStick } from "../../../server/static/stick-figure.js";

/** @import { BodyView } from "../../../messages.js" */
/** @import { Point } from "../../../server/static/canvas.js" */

const WIDTH = 400;
const BARE_ASPECT = 4 / 3;
const canvas = byIdAs("mirror", HTMLCanvasElement);

/**
 * @param {HTMLVideoElement | HTMLImageElement | null} picture A skeleton file has none.
 * @param {BodyView | null} body
 */
export function drawMirror(picture, body) {
  const prepared = prepare(canvas, WIDTH);
  const aspect = picture ? aspectOf(picture) : BARE_ASPECT;
  if (!prepared || !aspect) return;
  const { pen, height } = prepared;
  // The picture fills the height. People stand in the middle, so its sides can be spared.
  const width = height * aspect;
  const right = (WIDTH + width) / 2;
  pen.save();
  pen.globalAlpha = 0.45;
  if (!body?.mirrored) pen.transform(-1, 0, 0, 1, WIDTH, 0);
  if (picture) pen.drawImage(picture, WIDTH - right, 0, width, height);
  pen.restore();
  if (!body?.joints.length) return;

  /** @type {Point[]} */
  const joints = body.joints.map(([x, y]) => [right - x * width, y * height]);
  const thickness = height / 36;
  drawStick(pen, joints, thickness, body.seen);
  if (body.signal > 0)
    circle(pen, [WIDTH / 2, height / 2], height * 0.4, 2 * thickness, COLOURS.gold, body.signal);
}

/**
 * Its width over its height, or NaN while it is empty.
 * @param {HTMLVideoElement | HTMLImageElement} picture
 */
function aspectOf(picture) {
  return picture instanceof HTMLVideoElement
    ? picture.videoWidth / picture.videoHeight
    : picture.naturalWidth / picture.naturalHeight;
}
