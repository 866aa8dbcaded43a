/** The words of pad work: the combination, the verdict on the latest strike, and the run. */

import { COLOURS, label } from "../../../server/static/canvas.js";
import { tr } from "../../../server/static/translation.js";
import { outlined } from "../fighter/cel-shading.js";
import { placed } from "../fighter/fighter.js";
import { drawSprite } from "../fighter/sprites.js";
import { drawMarker } from "./markers.js";

/** @import { CombinationView, PadsView, VerdictView } from "../../../messages.js" */
/** @import { Pen } from "../../../server/static/canvas.js" */
/** @import { Bounds } from "../fighter/sprites.js" */

/** @type {Record<VerdictView["verdict"] | "stray", {text: string, colour: string}>} */
const VERDICTS = {
  on_beat: { text: tr("On the beat!"), colour: COLOURS.good },
  early: { text: tr("Early"), colour: COLOURS.gold },
  late: { text: tr("Late"), colour: COLOURS.gold },
  other_side: { text: tr("Other side"), colour: COLOURS.ink },
  missed: { text: tr("Missed"), colour: COLOURS.faint },
  stray: { text: tr("Extra strike"), colour: COLOURS.ink },
};
const VERDICT_FRAMES = 55;
const POP_FRAMES = 7;
const VERDICT_SIZE = 60;
/** @type {Bounds} */
const VERDICT_BOUNDS = [-280, -42, 280, 42];
export const CARD = { width: 370, height: 150 };
/** @type {Bounds} */
const CARD_BOUNDS = [-6, -6, CARD.width + 6, CARD.height + 6];
const TITLE = { size: 33, lineHeight: 33, middle: 41, width: CARD.width - 24 };
const SIGNS = { size: 0.48, apart: 76, middle: 110 };
const RUN = { countX: 92, wordsX: 186, sizes: [104, 104, 72] }; // The sizes are by the number of digits.
const CARD_COLOUR = "#1f1940";

/**
 * @param {Pen} pen With its origin at the card's top left.
 * @param {object} owner The card's picture is kept as long as this is.
 * @param {CombinationView} combination
 */
export function drawCombination(pen, owner, { title, strikes }) {
  drawSprite(pen, owner, title, CARD_BOUNDS, (sprite) => {
    paintCard(sprite);
    const lines = linesOf(sprite, title);
    for (const [index, text] of lines.entries()) {
      const y = TITLE.middle + TITLE.lineHeight * (index - (lines.length - 1) / 2);
      sprite.fillText(text, CARD.width / 2, y, TITLE.width);
    }
    for (const [index, strike] of strikes.entries()) {
      const x = CARD.width / 2 + SIGNS.apart * (index - (strikes.length - 1) / 2);
      drawMarker(sprite, strike, [x, SIGNS.middle], SIGNS.size * (strike.isKick ? 0.88 : 1));
    }
  });
}

/** @param {Pen} pen With its origin in the request's middle. */
export function drawLegsRequest(pen) {
  label(pen, tr("Keep your feet in the picture."), [0, 0], 50, COLOURS.ink);
}

/**
 * @param {Pen} pen With its origin at the card's top left.
 * @param {PadsView} pads
 */
export function drawRun(pen, { run, bestRun }) {
  drawSprite(pen, CARD, "run", CARD_BOUNDS, (sprite) => {
    paintCard(sprite);
    label(sprite, tr("in a row"), [RUN.wordsX, 54], 34, COLOURS.ink, "left");
  });
  const [count, colour] = [String(run), run ? COLOURS.gold : COLOURS.faint];
  label(pen, count, [RUN.countX, CARD.height / 2 + 4], RUN.sizes[count.length - 1], colour);
  label(pen, tr("Best: {run}", { run: bestRun }), [RUN.wordsX, 100], 28, COLOURS.faint, "left");
}

/**
 * @param {Pen} pen With its origin in the verdict's middle.
 * @param {PadsView} pads
 * @param {number} frame
 * @param {boolean} isMotionReduced The player has asked for reduced motion.
 */
export function drawVerdict(pen, { verdicts, strayedAt }, frame, isMotionReduced) {
  const latest = verdicts.at(-1);
  if (!latest) return;
  const since = Math.max(latest.judgedAt, strayedAt ?? 0);
  if (frame - since >= VERDICT_FRAMES) return;
  const { text, colour } = VERDICTS[since === strayedAt ? "stray" : latest.verdict];
  const size = isMotionReduced ? 1 : 1 + 0.15 * Math.max(1 - (frame - since) / POP_FRAMES, 0);
  /** @param {Pen} sprite */
  const paint = (sprite) => paintVerdict(sprite, text, colour);
  placed(pen, [0, 0], 0, () => drawSprite(pen, VERDICTS, text, VERDICT_BOUNDS, paint), size);
}

/**
 * @param {Pen} pen
 * @param {string} text
 * @param {string} colour
 */
function paintVerdict(pen, text, colour) {
  pen.font = `800 ${VERDICT_SIZE}px system-ui, sans-serif`;
  const half = pen.measureText(text).width / 2;
  outlined(pen, `M${-half} -34H${half}a34 34 0 0 1 0 68H${-half}a34 34 0 0 1 0 -68Z`, COLOURS.night);
  label(pen, text, [0, 3], VERDICT_SIZE, colour);
}

/** @param {Pen} pen */
function paintCard(pen) {
  pen.beginPath();
  pen.roundRect(0, 0, CARD.width, CARD.height, 22);
  Object.assign(pen, { fillStyle: CARD_COLOUR, strokeStyle: COLOURS.night, lineWidth: 6 });
  pen.fill();
  pen.stroke();
}

/**
 * A title as one line, or else as two of about the same length. The pen is left ready to write them.
 * @param {Pen} pen
 * @param {string} title
 */
function linesOf(pen, title) {
  Object.assign(pen, { font: `800 ${TITLE.size}px system-ui, sans-serif`, fillStyle: COLOURS.ink });
  Object.assign(pen, { textAlign: "center", textBaseline: "middle" });
  if (pen.measureText(title).width <= TITLE.width) return [title];
  const breaks = [...title.matchAll(/[ 、，]/g)].map(({ index }) => index + 1);
  const middle = title.length / 2;
  const [at = title.length] = breaks.sort((one, other) => Math.abs(one - middle) - Math.abs(other - middle));
  return [title.slice(0, at).trim(), title.slice(at)];
}
