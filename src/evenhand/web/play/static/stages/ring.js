/** A boxing ring under spotlights, in a full hall. */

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
  MIDDLE,
  onFloor,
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

const TRUSS = -485;
const POST = 385; // from the middle
const ROPES = [
  { y: -215, colour: "#93323f" },
  { y: -168, colour: "#767a90" },
  { y: -121, colour: "#93323f" },
];
const SHIRTS = ["#4a2f4d", "#2b3c5c", "#524538", "#2d4a4c", "#44465e", "#552b37"];
const SKINS = ["#6e5650", "#4d3a3a", "#7d665c", "#5c4640"];

/** @param {Pen} pen */
export function paintRing(pen) {
  const random = seededRandom(4);
  band(pen, TOP, BACK, gradient(pen, -680, BACK, ["#080914", "#1b1c38", "#12132a"]));
  for (const row of range(0, 7))
    paintSpectators(pen, -425 + row * (30 + 2.4 * row), 0.55 + row * 0.09, random);
  band(pen, -460, BACK, gradient(pen, -460, BACK, ["#14152c99", "#14152c55", "#0d0e20bb", "#0a0b18ee"]));
  paintBunting(pen);
  paintTruss(pen);
  paintMat(pen);
  for (const side of [-1, 1]) place(pen, [MIDDLE, 0], side, paintCorner);
}

/**
 * One row of seats.
 * @param {Pen} pen
 * @param {number} y
 * @param {number} size
 * @param {Random} random
 */
function paintSpectators(pen, y, size, random) {
  /** @param {string[]} colours */
  const anyOf = (colours) => colours[Math.floor(random(0, colours.length))];
  for (const x of range(LEFT, RIGHT, 40 * size)) {
    place(pen, [x + random(-8, 8), y + random(-4, 4)], size, () => {
      const skin = anyOf(SKINS);
      const shirt = anyOf(SHIRTS);
      if (random(0, 1) < 0.16) {
        stroke(pen, "M-11 18 L-21 -8 M11 18 L21 -8", 8, shirt);
        for (const side of [-1, 1]) disc(pen, [23 * side, -13], 5, skin);
      }
      box(pen, [-16, 10], [32, 44], shirt, 11);
      disc(pen, [0, -2], 10.5, "#191522");
      disc(pen, [0, 1], 9, skin);
    });
  }
  band(pen, y + 36 * size, y + 70 * size, "#15162c");
}

/** @param {Pen} pen */
function paintBunting(pen) {
  for (const [index, x] of range(LEFT, RIGHT, 26).entries()) {
    const y = TRUSS + 24 + 30 * Math.abs(Math.sin(((x - MIDDLE) * Math.PI) / 340));
    shape(pen, `M${x - 11} ${y} h22 l-11 24Z`, ["#7d2c3c", "#77738a", "#8a7338"][index % 3]);
  }
}

/** @param {Pen} pen */
function paintTruss(pen) {
  const braces = range(LEFT, RIGHT, 20).map((x, index) => `L${x} ${TRUSS - (index % 2) * 22}`);
  stroke(pen, `M${LEFT} ${TRUSS} ${braces.join(" ")}`, 2, "#2c2e48");
  for (const y of [TRUSS - 24, TRUSS]) band(pen, y, y + 4, "#373a58");
  for (const offset of [-390, -220, 220, 390]) {
    const [x, y, aim] = [MIDDLE + offset, TRUSS + 24, MIDDLE + offset * 0.3];
    const beam = gradient(pen, y, BACK, ["#fff3d044", "#fff3d012", "#fff3d004"]);
    shape(pen, `M${x - 12} ${y} h24 L${aim + 130} ${BACK} h-260Z`, beam);
    box(pen, [x - 16, TRUSS], [32, 24], "#2c2e48", 6);
    glow(pen, [x, y], [58, 44], "#fff3d077");
    ellipse(pen, [x, y], [14, 6], "#fff8e4");
  }
}

/** @param {Pen} pen */
function paintMat(pen) {
  band(pen, BACK - 8, BOTTOM, "#4d1d2b");
  const corners = [
    onFloor(MIDDLE - POST, BACK),
    onFloor(MIDDLE + POST, BACK),
    onFloor(MIDDLE + POST, BOTTOM),
    onFloor(MIDDLE - POST, BOTTOM),
  ];
  shape(pen, `M${corners.join(" L")}`, gradient(pen, BACK, 70, ["#3c4262", "#565d82", "#3c4262"]));
  glow(pen, [MIDDLE, -8], [400, 62], "#fff3d033");
  pen.save();
  pen.translate(MIDDLE, -8);
  pen.scale(1, 0.17);
  stroke(pen, "M-210 0 a210 210 0 1 0 420 0 a210 210 0 1 0 -420 0", 16, "#e8dcb055");
  shape(
    pen,
    "M0 -170 L40 -55 L162 -53 L65 21 L100 138 L0 68 L-100 138 L-65 21 L-162 -53 L-40 -55Z",
    "#e8dcb044",
  );
  pen.restore();
}

/**
 * The right half of the ropes, from the ring's middle, and their post.
 * @param {Pen} pen
 */
function paintCorner(pen) {
  for (const { y, colour } of ROPES) {
    stroke(pen, `M0 ${y + 5} Q${POST / 2} ${y + 5} ${POST} ${y}`, 5, colour);
    stroke(pen, `M${POST} ${y} l190 ${105 + y / 3}`, 7, colour);
  }
  box(pen, [140, -214], [5, 100], "#565a70");
  box(pen, [POST - 7, -250], [14, 250 + BACK + 4], "#2a2c42", 4);
  box(pen, [POST - 18, -236], [36, 138], gradient(pen, -236, -98, ["#b23c4c", "#6e2433"]), 10);
  box(pen, [POST - 12, -228], [5, 120], "#ffffff22", 3);
}
