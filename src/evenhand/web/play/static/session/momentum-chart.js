/** The momentum of a pair of limbs over a whole game. */

import { COLOURS, label, line, prepare, SIDE_LETTERS, SIDES } from "../../../server/static/canvas.js";
import { tr } from "../../../server/static/translation.js";

/** @import { ResultsView, RoundView } from "../../../messages.js" */
/** @import { Point, Side } from "../../../server/static/canvas.js" */

const WIDTH = 660;
const [LEFT, RIGHT, TOP, BOTTOM] = [24, 170, 96, 48]; // margins
const LABEL_SIZE = 32;

/**
 * @param {HTMLCanvasElement} canvas
 * @param {ResultsView} results
 * @param {"arm" | "leg"} limb
 */
export function drawChart(canvas, { rounds, momentumRanges }, limb) {
  const prepared = prepare(canvas, WIDTH);
  if (!prepared) return;
  const { pen, height } = prepared;
  const curves = { left: curve(rounds, `left_${limb}`), right: curve(rounds, `right_${limb}`) };
  /** @param {Side} side */
  const end = (side) => curves[side][curves[side].length - 1];
  const [seconds, most] = [end("left")[0], Math.max(end("left")[1], end("right")[1], 1)];
  /** @type {(point: Point) => Point} */
  const place = ([t, metres]) => [
    LEFT + ((WIDTH - LEFT - RIGHT) * t) / seconds,
    height - BOTTOM - ((height - TOP - BOTTOM) * metres) / most,
  ];

  label(
    pen,
    limb === "arm" ? tr("Arm momentum") : tr("Leg momentum"),
    [LEFT, 32],
    LABEL_SIZE,
    COLOURS.ink,
    "left",
  );
  label(pen, rangesText(momentumRanges, limb), [LEFT, 68], 24, COLOURS.faint, "left");
  label(pen, `${Math.round(seconds)} s`, [WIDTH - RIGHT + 14, height - 22], 26, COLOURS.faint, "left");
  line(pen, [place([0, most]), place([0, 0]), place([seconds, 0])], 2, COLOURS.line);
  let start = 0;
  for (const round of rounds) {
    const name = rounds.length > 3 ? `${round.number}` : tr("Round {number}", { number: round.number });
    label(pen, name, [place([start + round.seconds / 2, 0])[0], height - 22], 24, COLOURS.faint);
    start += round.seconds;
    line(pen, [place([start, 0]), place([start, most])], 2, COLOURS.line);
  }

  const higher = end("left")[1] > end("right")[1] ? "left" : "right";
  const gap = Math.abs(place(end("left"))[1] - place(end("right"))[1]);
  for (const side of SIDES) {
    pen.setLineDash(side === "left" ? [12, 12] : []); // The sides differ by more than colour.
    line(pen, curves[side].map(place), 6, COLOURS[side]);
    pen.setLineDash([]);
    const [x, y] = place(end(side));
    const lift = side === higher ? Math.max(LABEL_SIZE + 4 - gap, 0) : 0;
    const text = `${SIDE_LETTERS[side]} ${Math.round(end(side)[1])} m`;
    label(pen, text, [x + 14, y - lift - 8], LABEL_SIZE, COLOURS[side], "left");
  }
}

/**
 * Empty where the momenta have no range, or are exact.
 * @param {ResultsView["momentumRanges"]} ranges
 * @param {"arm" | "leg"} limb
 */
function rangesText(ranges, limb) {
  const parts = SIDES.flatMap((side) => {
    const [low, high] = ranges[`${side}_${limb}`] ?? [0, 0];
    return low < high
      ? [
          tr("{side} {low} to {high} m", {
            side: SIDE_LETTERS[side],
            low: Math.floor(low),
            high: Math.ceil(high),
          }),
        ]
      : [];
  });
  return parts.length ? tr("likely {ranges}", { ranges: parts.join(", ") }) : "";
}

/**
 * Seconds and metres, running on from round to round.
 * @param {RoundView[]} rounds
 * @param {string} segment
 */
function curve(rounds, segment) {
  /** @type {Point[]} */
  const points = [[0, 0]];
  for (const { timeline, seconds } of rounds) {
    const [start, before] = points[points.length - 1];
    for (const [index, momentum] of timeline.entries()) {
      points.push([start + Math.min(index + 1, seconds), before + momentum[segment]]);
    }
  }
  return points;
}
