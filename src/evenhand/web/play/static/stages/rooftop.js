/** A roof high above a city, under a full moon. */

import { disc } from "../../../server/static/canvas.js";
import {
  BACK,
  BOTTOM,
  band,
  box,
  ellipse,
  floorJoints,
  glow,
  gradient,
  LEFT,
  MIDDLE,
  place,
  RIGHT,
  range,
  seededRandom,
  shape,
  stars,
  stroke,
  TOP,
} from "./painting.js";

/** @import { Pen } from "../../../server/static/canvas.js" */
/** @import { Random } from "./painting.js" */

const STEEL = "#0d1224";
const PARAPET = BACK - 42;
/** From far to near. Each is lower in the middle, which leaves the fighters a plain background. */
const SKYLINES = [
  { height: 315, width: 44, colour: "#33437a", window: "#a9c0f044", pane: 2 },
  { height: 262, width: 62, colour: "#222e5c", window: "#f2d59a66", pane: 3.5 },
  { height: 185, width: 92, colour: "#161f42", window: "#f2d59a77", pane: 5.5 },
];

/** @param {Pen} pen */
export function paintRooftop(pen) {
  const random = seededRandom(14);
  band(pen, TOP, BACK, gradient(pen, -680, -230, ["#070c22", "#16255a", "#3b4b8f", "#86649f"]));
  stars(pen, -400);
  place(pen, [590, -385], 0.85, paintMoon);
  place(pen, [345, -250], 0.88, paintTower);
  for (const skyline of SKYLINES) paintSkyline(pen, skyline, random);
  paintRoof(pen);
  place(pen, [75, BACK + 16], 1, paintWaterTank);
  place(pen, [905, BACK + 14], 1, paintStairwell);
}

/** @param {Pen} pen */
function paintMoon(pen) {
  glow(pen, [0, 0], [190, 190], "#cfdcff55");
  disc(pen, [0, 0], 54, "#e9edf7");
  for (const [x, y, radius] of [
    [-18, -16, 13],
    [16, 14, 16],
    [-20, 22, 7],
    [20, -26, 6],
  ]) {
    disc(pen, [x, y], radius, "#d3daec");
  }
  shape(pen, "M-170 40 q40 -16 80 -10 q30 -16 64 -2 q40 -2 70 12 q-110 10 -214 0", "#6674b0");
  shape(pen, "M10 -2 q34 -14 62 -9 q36 -10 88 9 q-80 7 -150 0", "#6674b0");
}

/** @param {Pen} pen */
function paintTower(pen) {
  const colour = "#1f2a5a";
  shape(pen, "M-20 0 Q-5 -80 -4 -190 L0 -262 L4 -190 Q5 -80 20 0Z", colour);
  ellipse(pen, [0, -165], [23, 12], colour);
  box(pen, [-19, -167], [38, 3], "#f2d59a99");
  glow(pen, [0, -260], [10, 10], "#ff5478ee");
}

/**
 * @param {Pen} pen
 * @param {typeof SKYLINES[number]} skyline
 * @param {Random} random
 */
function paintSkyline(pen, { height, width, colour, window, pane }, random) {
  for (const x of range(LEFT - 20, RIGHT, width)) {
    const outward = Math.abs(x + width / 2 - MIDDLE) / MIDDLE;
    const top = -height * random(0.8, 1.05) - 130 * outward ** 2;
    const wide = width * random(1, 1.15);
    box(pen, [x, top], [wide, -top], colour);
    box(pen, [x + wide * random(0.1, 0.4), top - 3 * pane], [wide / 2, 4 * pane], colour);
    box(pen, [x + wide - 2, top], [2, -top], "#cfdcff14");
    for (const y of range(top + 3 * pane, PARAPET, 3.2 * pane)) {
      for (const left of range(x + 1.5 * pane, x + wide - 2.5 * pane, 2.4 * pane)) {
        if (random(0, 1) < 0.08 + 0.3 * outward) box(pen, [left, y], [pane, 1.4 * pane], window);
      }
    }
  }
  band(pen, -300, BACK, gradient(pen, -300, BACK, ["#4b458800", "#4b458844"]));
}

/** @param {Pen} pen */
function paintRoof(pen) {
  band(pen, PARAPET, BACK, "#1c2138");
  for (const x of range(LEFT, RIGHT, 80)) box(pen, [x, PARAPET], [2, BACK - PARAPET], STEEL);
  band(pen, PARAPET - 7, PARAPET + 2, "#414a70");
  band(pen, BACK, BOTTOM, gradient(pen, BACK, 70, ["#242a45", "#3b4364", "#2a304c"]));
  floorJoints(pen, 120, [-44, -6, 46], "#151a3088");
  glow(pen, [600, -12], [330, 46], "#cfdcff26");
}

/** @param {Pen} pen */
function paintWaterTank(pen) {
  ellipse(pen, [0, 0], [85, 8], "#00000055");
  stroke(
    pen,
    "M-58 0 L-48 -190 M58 0 L48 -190 M-56 -14 L52 -100 L-48 -186 M56 -14 L-52 -100 L48 -186",
    6,
    STEEL,
  );
  box(pen, [-62, -315], [124, 122], "#382a3c");
  box(pen, [36, -315], [26, 122], "#504059");
  for (const x of range(-48, 50, 14)) box(pen, [x, -315], [1.5, 122], "#0d122466");
  stroke(pen, "M-62 -290 H62 M-62 -250 H62 M-62 -215 H62", 3, STEEL);
  box(pen, [-72, -196], [144, 9], STEEL);
  shape(pen, "M-72 -313 L0 -358 L72 -313Z", "#1a1d36");
  shape(pen, "M0 -358 L72 -313 H38Z", "#414a70");
}

/** @param {Pen} pen */
function paintStairwell(pen) {
  stroke(pen, "M20 -215 V-335 M-6 -320 H46 M0 -302 H40 M6 -284 H34", 3, STEEL);
  box(pen, [-75, -215], [200, 215], "#2b2440");
  for (const y of range(-200, -10, 15)) box(pen, [-75, y], [200, 1.2], "#0d122455");
  box(pen, [-84, -225], [210, 12], "#414a70");
  box(pen, [-38, -160], [76, 160], STEEL);
  box(pen, [-33, -155], [66, 155], "#2c4550");
  disc(pen, [-22, -76], 3.5, "#a39a80");
  glow(pen, [0, -172], [85, 85], "#ffd58a50");
  glow(pen, [0, 16], [120, 20], "#ffd58a33");
  ellipse(pen, [0, -178], [9, 6], "#ffeec4");
  shape(pen, "M-17 -178 Q0 -200 17 -178Z", STEEL);
}
