/** A lane on each side of the coach. Calls rise along it, and are due as they reach the target at its top. */

import { COLOURS, label, SIDE_LETTERS, SIDES } from "../../../server/static/canvas.js";
import { strokePath, WHITE } from "../fighter/cel-shading.js";
import { placed } from "../fighter/fighter.js";
import { badgeOf, drawMarker } from "./markers.js";

/** @import { PadsView, VerdictView } from "../../../messages.js" */
/** @import { Pen, Side } from "../../../server/static/canvas.js" */

const FROM_MIDDLE = { left: -305, right: 305 };
const HALF_WIDTH = 74;
const BEAT_LENGTH = 140;
const TARGET_SIZE = 1.1;
const FADE_FRAMES = 14;
const LANE_COLOUR = `${COLOURS.night}d8`;

/**
 * @param {Pen} pen With its origin between the targets.
 * @param {PadsView} pads
 * @param {number} frame
 * @param {boolean} isMotionReduced The player has asked for reduced motion.
 */
export function drawCalls(pen, pads, frame, isMotionReduced) {
  for (const side of SIDES) {
    placed(pen, [FROM_MIDDLE[side], 0], 0, () => {
      const coming = pads.coming.filter((call) => call.side === side);
      drawTarget(pen, side, coming[0]?.isKick ?? false);
      for (const verdict of pads.verdicts.filter((each) => each.side === side)) {
        drawJudged(pen, verdict, pads.beatFrames, frame, isMotionReduced);
      }
      for (const call of coming.toReversed()) {
        drawMarker(pen, call, [0, (BEAT_LENGTH * (call.frame - frame)) / pads.beatFrames]);
      }
    });
  }
}

/** @param {VerdictView} judged */
export function isHit({ verdict }) {
  return verdict !== "missed" && verdict !== "other_side";
}

/**
 * @param {Pen} pen With its origin between the targets.
 * @param {number} length From the targets to the canvas's lower edge.
 */
export function drawLanes(pen, length) {
  pen.beginPath();
  for (const middle of Object.values(FROM_MIDDLE))
    pen.roundRect(middle - HALF_WIDTH, -HALF_WIDTH, 2 * HALF_WIDTH, length + 2 * HALF_WIDTH, HALF_WIDTH);
  pen.fillStyle = LANE_COLOUR;
  pen.fill();
}

/**
 * It has the shape of the next call on its side.
 * @param {Pen} pen
 * @param {Side} side
 * @param {boolean} isKick
 */
function drawTarget(pen, side, isKick) {
  placed(pen, [0, 0], 0, () => drawRing(pen, isKick, WHITE), TARGET_SIZE);
  label(pen, SIDE_LETTERS[side], [0, 3], 64, COLOURS[side]);
}

/**
 * @param {Pen} pen
 * @param {boolean} isKick
 * @param {string} colour
 */
function drawRing(pen, isKick, colour) {
  strokePath(pen, badgeOf(isKick), 15);
  strokePath(pen, badgeOf(isKick), 8, colour);
}

/**
 * A call that is hit stops where it was, so that the player sees how far off the beat it was.
 * @param {Pen} pen
 * @param {VerdictView} judged
 * @param {number} beatFrames
 * @param {number} frame
 * @param {boolean} isMotionReduced
 */
function drawJudged(pen, judged, beatFrames, frame, isMotionReduced) {
  const share = (frame - judged.judgedAt) / FADE_FRAMES;
  if (share >= 1) return;
  const stoppedAt = judged.verdict === "on_beat" ? judged.frame : judged.judgedAt;
  pen.globalAlpha = 1 - share;
  drawMarker(pen, judged, [0, (BEAT_LENGTH * (judged.frame - stoppedAt)) / beatFrames]);
  const size = TARGET_SIZE + (isMotionReduced ? 0 : 0.4 * share);
  if (isHit(judged)) placed(pen, [0, 0], 0, () => drawRing(pen, judged.isKick, COLOURS.gold), size);
  pen.globalAlpha = 1;
}
