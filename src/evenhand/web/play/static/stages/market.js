/** A street of stalls at night, under strings of lanterns. */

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
  paperLantern,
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

const WOOD = "#26161c";
const LANTERNS = ["#d8433c", "#d9a441", "#d8433c", "#c95a86"];
/** From far to near. Those behind the middle of the fight are the dimmest. */
const STALLS = [
  { x: 385, y: -104, size: 0.56, awning: "#5b3a70", goods: paintJars },
  { x: 575, y: -104, size: 0.56, awning: "#7d5d2c", goods: paintFruit },
  { x: 215, y: -88, size: 0.76, awning: "#2c6658", goods: paintFruit },
  { x: 745, y: -88, size: 0.76, awning: "#8c3038", goods: paintJars },
  { x: 20, y: -62, size: 1.05, awning: "#9c3038", goods: paintSteamers },
  { x: 940, y: -62, size: 1.05, awning: "#2c6658", goods: paintFruit },
];

/** @param {Pen} pen */
export function paintMarket(pen) {
  const random = seededRandom(6);
  band(pen, TOP, BACK, gradient(pen, -680, -250, ["#100c22", "#2f1840", "#6d2c52", "#b04e58"]));
  stars(pen, -470);
  place(pen, [MIDDLE, -250], 0.82, paintGatehouse);
  for (const [offset, height, colour] of /** @type {const} */ ([
    [210, 235, "#301a36"],
    [350, 310, "#27152e"],
    [490, 385, "#1e1126"],
  ])) {
    for (const side of [-1, 1]) {
      place(pen, [MIDDLE + side * offset, -100], side, () => paintHouse(pen, height, colour, random));
    }
  }
  band(pen, -110, BOTTOM, gradient(pen, -110, 70, ["#2a1a2a", "#47303c", "#2f212e"]));
  floorJoints(pen, 62, [BACK, -54, -35, -12, 16, 50], "#1a0f1c77");
  for (const stall of STALLS) {
    place(pen, [stall.x, stall.y], stall.size, () => paintStall(pen, stall));
    if (stall.size < 1) band(pen, -330, stall.y, gradient(pen, -330, -240, ["#24142c00", "#24142c22"]));
  }
  paintLanterns(pen, -385, 50, 0.34, 52);
  paintLanterns(pen, -480, 62, 0.6, 104);
}

/** @param {Pen} pen */
function paintGatehouse(pen) {
  const roof = "M-150 -22 Q-100 -18 -76 -56 H76 Q100 -18 150 -22 Q135 0 100 0 H-100 Q-135 0 -150 -22";
  box(pen, [-200, 0], [400, 180], "#331b38");
  box(pen, [-66, -100], [132, 100], "#3a1b38");
  for (const x of range(-48, 36, 28)) box(pen, [x, -80], [12, 18], "#d98a5277");
  shape(pen, roof, "#2a1632");
  place(pen, [0, -88], 0.75, () => shape(pen, roof, "#2a1632"));
}

/**
 * @param {Pen} pen
 * @param {number} height
 * @param {string} colour
 * @param {Random} random
 */
function paintHouse(pen, height, colour, random) {
  box(pen, [-78, -height], [156, height], colour);
  shape(pen, `M-104 ${-height - 8} q26 0 40 -34 H90 v46 H-84Z`, "#160c1e");
  for (const y of range(24 - height, -150, 66)) {
    for (const x of [-58, -14, 30]) {
      box(pen, [x, y], [28, 36], random(0, 1) < 0.55 ? "#b5713f99" : "#140b1c");
      stroke(pen, `M${x + 14} ${y} v36 M${x} ${y + 14} h28`, 2, colour);
    }
  }
}

/**
 * @param {Pen} pen
 * @param {typeof STALLS[number]} stall
 */
function paintStall(pen, { awning, goods }) {
  box(pen, [-112, -215], [224, 215], "#331d25");
  glow(pen, [0, -160], [130, 100], "#ffb86055");
  glow(pen, [0, 26], [150, 30], "#ffb86030");
  stroke(pen, "M0 -210 v26", 1.5, WOOD);
  disc(pen, [0, -178], 6, "#ffe2a8");
  place(pen, [0, -84], 1, goods);
  box(pen, [-116, -80], [232, 80], "#3d2426");
  for (const x of range(-87, 87, 29)) box(pen, [x, -80], [2, 80], WOOD);
  box(pen, [-122, -86], [244, 9], "#66402f", 2);
  stroke(pen, "M-114 -2 V-215 M114 -2 V-215", 7, WOOD);
  for (const stripe of range(-4, 3)) {
    const colour = stripe % 2 ? awning : "#9a8478";
    shape(pen, `M${stripe * 26} -262 h26 L${(stripe + 1) * 33} -216 h-33Z`, colour);
    shape(pen, `M${stripe * 33} -216 h33 v8 a16.5 11 0 0 1 -33 0Z`, colour);
  }
  shape(pen, "M-104 -262 H104 L132 -216 H-132Z", gradient(pen, -262, -216, ["#160c1eaa", "#160c1e33"]));
}

/** @param {Pen} pen */
function paintFruit(pen) {
  for (const [heap, colour] of ["#a33c3c", "#7d9440", "#b5953f"].entries()) {
    for (const row of range(0, 2)) {
      for (const x of range(7 * row - 21, 21 - 7 * row, 14))
        disc(pen, [68 * (heap - 1) + x, -8 - 12 * row], 7, colour);
    }
  }
}

/** @param {Pen} pen */
function paintJars(pen) {
  for (const [index, x] of range(-84, 84, 42).entries()) {
    const [height, colour] = index % 2 ? [17, "#5f827a"] : [23, "#8a5c48"];
    ellipse(pen, [x, -height], [15, height], colour);
    box(pen, [x - 8, -2 * height - 4], [16, 8], colour, 2);
  }
}

/** @param {Pen} pen */
function paintSteamers(pen) {
  for (const [x, count] of [
    [-60, 2],
    [5, 3],
    [68, 2],
  ]) {
    for (const tier of range(1, count)) box(pen, [x - 26, -15 * tier], [52, 13], "#9a7444", 4);
    glow(pen, [x, -15 * count - 24], [22, 34], "#ffffff33");
  }
}

/**
 * A string of them across the street.
 * @param {Pen} pen
 * @param {number} y
 * @param {number} sag
 * @param {number} size
 * @param {number} spacing
 */
function paintLanterns(pen, y, sag, size, spacing) {
  stroke(pen, `M${LEFT} ${y} Q${MIDDLE} ${y + 2 * sag} ${RIGHT} ${y}`, 1.5, "#0e0816");
  for (const [index, x] of range(LEFT + spacing / 2, RIGHT, spacing).entries()) {
    const drop = sag * (1 - ((x - MIDDLE) / (RIGHT - MIDDLE)) ** 2);
    place(pen, [x, y + drop + 29 * size], size, () => paperLantern(pen, LANTERNS[index % LANTERNS.length]));
  }
}
