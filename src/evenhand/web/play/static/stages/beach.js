/** A beach as the sun goes down, with palms, an island and a sailing boat. */

import { disc } from "../../../server/static/canvas.js";
import {
  BACK,
  BOTTOM,
  band,
  box,
  ellipse,
  glow,
  gradient,
  LEFT,
  place,
  RIGHT,
  range,
  seededRandom,
  shape,
  stroke,
  TOP,
} from "./painting.js";

/** @import { Pen } from "../../../server/static/canvas.js" */
/** @import { Random } from "./painting.js" */

const HORIZON = -315; // above the fighters' heads, so that the dark sea is behind them
const SUN = 590;
/** Where each frond ends, from the top of its palm. */
const FRONDS = [
  [-150, 45],
  [-135, -30],
  [-65, -80],
  [30, -90],
  [120, -55],
  [170, 15],
  [135, 85],
  [-85, 100],
];

/** @param {Pen} pen */
export function paintBeach(pen) {
  const random = seededRandom(5);
  band(pen, TOP, BACK, gradient(pen, -680, HORIZON, ["#10294a", "#27476b", "#7a5c7d", "#db8170", "#f7bd7e"]));
  glow(pen, [SUN, HORIZON], [320, 170], "#ffe0a088");
  disc(pen, [SUN, HORIZON - 14], 52, "#fff0c4");
  for (const [x, y, size] of [
    [370, -395, 0.8],
    [700, -385, 0.7],
    [150, -470, 0.75],
  ]) {
    place(pen, [x, y], size, paintCloud);
  }
  place(pen, [290, HORIZON], 1, () => {
    shape(pen, "M-190 1 Q-130 -12 -95 -40 T-30 -52 Q0 -30 40 -24 T130 1Z", "#6c5573");
    shape(pen, "M-260 1 Q-200 -42 -150 -26 T-40 1Z", "#474565");
  });
  stroke(pen, "M500 -410 q8 -8 14 1 q6 -9 14 -3 M470 -365 q6 -6 10 1 q5 -7 11 -2", 1.8, "#3b3552");
  paintSea(pen, random);
  place(pen, [765, HORIZON + 22], 1, paintBoat);
  paintSand(pen, random);
  place(pen, [34, BACK + 32], 1, paintPalm);
  place(pen, [938, BACK + 36], -1.02, paintPalm);
  place(pen, [868, BACK + 28], 1, paintSurfboard);
  place(pen, [112, BACK + 26], 1, paintRocks);
}

/** @param {Pen} pen */
function paintCloud(pen) {
  const lit = gradient(pen, -34, 10, ["#a5748f", "#f5b093"]);
  const top = "q14 -16 44 -11 q12 -22 42 -15 q24 -24 56 -4 q30 -8 42 14 q36 -2 66 16";
  shape(pen, `M-125 6 ${top} Q0 14 -125 6 M20 22 q60 -10 140 0 q-70 5 -140 0`, lit);
}

/**
 * @param {Pen} pen
 * @param {Random} random
 */
function paintSea(pen, random) {
  band(pen, HORIZON, 0, gradient(pen, HORIZON, BACK, ["#4d5a7c", "#1f4660", "#16404f", "#1c5a5e"]));
  for (const _ of range(1, 110)) {
    const near = random(0, 1) ** 1.6;
    box(pen, [random(LEFT, RIGHT), HORIZON + near * 210], [14 + 70 * near, 1 + 1.5 * near], "#9fd6d61c", 2);
  }
  for (const row of range(0, 15)) {
    const width = random(50, 110) + 4 * row;
    pen.globalAlpha = 0.75 * (1 - row / 16) ** 2;
    const y = HORIZON + 2 + row * (4 + row / 3);
    box(pen, [SUN - width / 2 + random(-3, 3) * row, y], [width, 2 + row / 7], "#ffdca0", 2);
  }
  pen.globalAlpha = 1;
}

/**
 * The edge of a wave, filled down over the sand.
 * @param {number} y
 * @param {number} phase
 */
function shoreline(y, phase) {
  const edge = range(LEFT, RIGHT, 8).map(
    (x) => `L${x} ${y + 5 * Math.sin(x / 70 + phase) + 2 * Math.sin(x / 23)}`,
  );
  return `M${LEFT} ${BOTTOM} ${edge.join(" ")} V${BOTTOM}`;
}

/**
 * @param {Pen} pen
 * @param {Random} random
 */
function paintSand(pen, random) {
  shape(pen, shoreline(BACK - 42, 2), "#6fa9a566");
  shape(pen, shoreline(BACK - 39, 2.2), "#27666a");
  shape(pen, shoreline(BACK - 16, 0), "#a5c4bf");
  shape(pen, shoreline(BACK - 9, 0.4), "#514a50");
  shape(pen, shoreline(BACK + 10, 1), gradient(pen, BACK, 70, ["#75605a", "#85695b", "#5f4a48"]));
  for (const _ of range(1, 150)) {
    const colour = random(0, 1) < 0.5 ? "#3d2e3433" : "#d9b99a2a";
    ellipse(pen, [random(LEFT, RIGHT), random(BACK + 22, 90)], [random(2, 13), 1.2], colour);
  }
}

/** @param {Pen} pen */
function paintBoat(pen) {
  shape(pen, "M0 -8 V-66 Q24 -40 28 -8Z M-4 -8 V-54 L-24 -8Z", "#e8c9b4");
  shape(pen, "M-28 -5 H32 L22 4 H-20Z", "#252a44");
}

/** @param {Pen} pen */
function paintPalm(pen) {
  ellipse(pen, [0, 2], [70, 7], "#00000033");
  shape(
    pen,
    "M-24 0 Q-14 -20 -13 -50 Q-4 -250 62 -402 L78 -396 Q22 -245 19 -50 Q19 -20 27 0 Q0 9 -24 0",
    gradient(pen, -400, 0, ["#2a2230", "#443236"]),
  );
  for (const share of range(0.1, 0.95, 0.06)) {
    stroke(
      pen,
      `M${70 * share ** 2 - 16 + 9 * share} ${-420 * share} q9 6 ${30 - 16 * share} 3`,
      1.5,
      "#1b172266",
    );
  }
  place(pen, [70, -400], 1, () => {
    for (const [index, [x, y]] of FRONDS.entries()) paintFrond(pen, x, y, index % 2 ? "#12302f" : "#1a423a");
    for (const x of [-11, 2, 13]) disc(pen, [x, 16 - Math.abs(x) / 2], 9, "#33242a");
  });
}

/**
 * An arching stem, with leaflets on both sides.
 * @param {Pen} pen
 * @param {number} x
 * @param {number} y
 * @param {string} colour
 */
function paintFrond(pen, x, y, colour) {
  const arch = 48;
  stroke(pen, `M0 0 Q${x / 2} ${y / 2 - arch} ${x} ${y}`, 4, colour);
  for (const share of range(0.1, 1, 0.055)) {
    const root = `M${share * x} ${share * y - 2 * arch * share * (1 - share)}`;
    const length = 12 + 30 * Math.sin(Math.PI * share);
    const lean = x / 11;
    shape(
      pen,
      `${root} q${lean + 7} ${length / 2} ${lean} ${length} q-5 ${-length / 2} ${-lean - 6} ${-length}`,
      colour,
    );
    stroke(pen, `${root} l${1.3 * lean} ${-length / 5}`, 3, colour);
  }
}

/** @param {Pen} pen */
function paintSurfboard(pen) {
  ellipse(pen, [0, 0], [34, 4], "#00000033");
  pen.rotate(0.1);
  shape(pen, "M-17 0 Q-38 -120 0 -185 Q38 -120 17 0Z", "#a89a8f");
  shape(pen, "M-5 0 V-176 L0 -185 L5 -176 V0Z", "#96475a");
}

/** @param {Pen} pen */
function paintRocks(pen) {
  shape(pen, "M-50 2 L-38 -34 L-8 -46 L20 -28 L30 -14 L52 -18 L68 2Z", "#363445");
  shape(pen, "M-38 -34 L-8 -46 L20 -28 L-6 -30Z M30 -14 L52 -18 L68 2 L48 -9Z", "#5c5060");
}
