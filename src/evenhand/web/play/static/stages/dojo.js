/** A training hall in the evening, with a round window on the mountains. */

import { circle, disc } from "../../../server/static/canvas.js";
import {
  BACK,
  BOTTOM,
  band,
  box,
  ellipse,
  floorJoints,
  glow,
  gradient,
  hills,
  LEFT,
  MIDDLE,
  paperLantern,
  place,
  RIGHT,
  range,
  shape,
  stroke,
  TOP,
} from "./painting.js";

/** @import { Pen } from "../../../server/static/canvas.js" */

const TIMBER = "#24150f";
const LIT_TIMBER = "#4d2f1e";
const [LINTEL, DADO] = [-500, -170];
const WINDOW = { y: -345, radius: 128 };

/** @param {Pen} pen */
export function paintDojo(pen) {
  band(pen, TOP, BACK, gradient(pen, -680, BACK, ["#150d0c", "#3a2a24", "#4a382e", "#2e211c"]));
  paintWindow(pen);
  for (const side of [-1, 1]) {
    place(pen, [MIDDLE + side * 405, LINTEL], side, paintScreen);
    place(pen, [MIDDLE + side * 208, -462], side, paintScroll);
  }
  paintFrame(pen);
  paintFloor(pen);
  place(pen, [70, BACK + 16], 1, paintDrum);
  place(pen, [885, BACK + 12], 1, paintStaffRack);
  for (const x of [MIDDLE - 375, MIDDLE + 375]) {
    stroke(pen, `M${x} ${LINTEL} v70`, 2, TIMBER);
    place(pen, [x, -405], 1.1, () => paperLantern(pen, "#d9583b"));
  }
}

/** @param {Pen} pen */
function paintWindow(pen) {
  const { y, radius } = WINDOW;
  pen.save();
  pen.beginPath();
  pen.arc(MIDDLE, y, radius, 0, 2 * Math.PI);
  pen.clip();
  band(pen, y - radius, y + radius, gradient(pen, y - radius, y + 60, ["#2c3763", "#70587f", "#b9767a"]));
  disc(pen, [MIDDLE + 58, y - 62], 19, "#f6e3c4");
  place(pen, [MIDDLE - 22, y - 40], 1, () => {
    shape(pen, "M-170 120 Q-60 70 -16 0 H16 Q60 70 170 120Z", "#443f6b");
    shape(
      pen,
      "M-16 0 H16 Q26 16 40 31 L22 25 L12 36 L0 25 L-14 35 L-23 24 L-40 31 Q-26 16 -16 0",
      "#b3a6c6",
    );
  });
  hills(pen, y + 62, 12, 2, "#302e52");
  hills(pen, y + 96, 14, 5, "#22223d");
  pen.restore();
  circle(pen, [MIDDLE, y], radius + 5, 16, TIMBER);
  circle(pen, [MIDDLE, y], radius + 14, 2, LIT_TIMBER);
}

/**
 * A sliding screen of paper, hanging from its top middle.
 * @param {Pen} pen
 */
function paintScreen(pen) {
  const height = DADO - LINTEL;
  box(pen, [-120, 0], [240, height], gradient(pen, 0, height, ["#8a6a48", "#6f5640", "#47372e"]));
  for (const x of range(-120, 120, 40)) box(pen, [x - 1.5, 0], [3, height], "#33211799");
  for (const y of range(0, height, 55)) box(pen, [-120, y - 1.5], [240, 3], "#33211799");
}

/**
 * A hanging scroll, with a circle and a stem of bamboo in ink.
 * @param {Pen} pen
 */
function paintScroll(pen) {
  stroke(pen, "M-20 0 L0 -20 L20 0", 1.5, TIMBER);
  box(pen, [-30, 0], [60, 190], "#34403a");
  box(pen, [-22, 18], [44, 152], gradient(pen, 18, 170, ["#a8977a", "#7d6f5a"]));
  stroke(pen, "M7 34 A14 14 0 1 0 13 42", 4, "#2a211c");
  stroke(pen, "M-5 160 L-3 132 M-3 128 L0 102 M0 98 L4 78", 3, "#2a211c");
  shape(
    pen,
    "M0 101 q10 -8 19 2 q-10 1 -19 -2 M-3 130 q-8 -12 -16 -8 q6 7 16 8 M3 84 q-8 -9 -17 -4 q8 5 17 4",
    "#2a211c",
  );
  box(pen, [9, 152], [7, 8], "#93382b");
  for (const y of [-3, 187]) box(pen, [-35, y], [70, 6], TIMBER, 3);
}

/** @param {Pen} pen */
function paintFrame(pen) {
  band(pen, DADO, BACK, gradient(pen, DADO, BACK, ["#35221a", "#261813"]));
  for (const x of range(LEFT, RIGHT, 26)) box(pen, [x, DADO], [1.5, BACK - DADO], "#00000038");
  for (const x of range(LEFT, RIGHT, 20)) box(pen, [x, LINTEL - 70], [5, 70], "#1b100c");
  for (const y of [LINTEL - 92, LINTEL - 16, DADO - 8]) {
    band(pen, y, y + 18, TIMBER);
    band(pen, y + 16, y + 18, LIT_TIMBER);
  }
  for (const x of [MIDDLE - 277, MIDDLE + 277]) {
    box(pen, [x - 14, TOP], [28, BACK - TOP], TIMBER);
    box(pen, [x - 14, LINTEL], [3, BACK - LINTEL], LIT_TIMBER);
    disc(pen, [x, LINTEL - 7], 5, "#8d6c35");
  }
}

/** @param {Pen} pen */
function paintFloor(pen) {
  band(pen, BACK, BOTTOM, gradient(pen, BACK, 70, ["#3a261b", "#5c3d28", "#432b1d"]));
  floorJoints(pen, 44, [], "#24150f88");
  glow(pen, [MIDDLE, -8], [340, 52], "#e0b08a30");
  band(pen, BACK - 6, BACK + 2, "#1a0f0b");
}

/** @param {Pen} pen */
function paintDrum(pen) {
  ellipse(pen, [0, 0], [70, 8], "#00000055");
  stroke(pen, "M-44 -2 L24 -84 M44 -2 L-24 -84 M-34 -16 H34", 9, "#1a0f0b");
  ellipse(pen, [-12, -104], [56, 54], "#5a231b");
  ellipse(pen, [8, -104], [44, 51], "#2b1611");
  ellipse(pen, [10, -104], [37, 44], "#8a755a");
  ellipse(pen, [10, -104], [13, 16], "#5a231b");
  for (const turn of range(0, 6.2, Math.PI / 9)) {
    disc(pen, [9 + 41 * Math.cos(turn), -104 + 48 * Math.sin(turn)], 1.6, "#a3854d");
  }
}

/** @param {Pen} pen */
function paintStaffRack(pen) {
  ellipse(pen, [0, 0], [68, 7], "#00000055");
  for (const x of range(-36, 36, 24)) {
    stroke(pen, `M${x} -10 V${-200 + x / 2}`, 9, TIMBER);
    stroke(pen, `M${x} -10 V${-200 + x / 2}`, 5, "#86603c");
  }
  stroke(pen, "M-54 -2 V-130 M54 -2 V-130 M-54 -116 H54 M-54 -14 H54", 8, "#1a0f0b");
}
