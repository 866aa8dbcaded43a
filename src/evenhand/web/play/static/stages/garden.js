/** A garden before sunrise: cherry trees in blossom, a pagoda, and a bridge over a pond. */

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
  hills,
  LEFT,
  MIDDLE,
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

const SHORE = -165;
const BARK = "#261a28";
const BLOSSOMS = ["#7d436c", "#a05884", "#bb7199", "#d693b2"]; // from shade to light
/** The middle of each cloud of blossom, from the foot of its tree. */
const CROWN = [
  [-30, -400],
  [50, -445],
  [135, -425],
  [215, -385],
  [100, -365],
  [20, -335],
  [-50, -310],
];

/** @param {Pen} pen */
export function paintGarden(pen) {
  const random = seededRandom(3);
  band(pen, TOP, BACK, gradient(pen, -680, -270, ["#18224a", "#394778", "#8a7099", "#d9a0a0"]));
  glow(pen, [430, -300], [330, 130], "#ffd9b866");
  hills(pen, -305, 26, 2.2, gradient(pen, -350, -200, ["#68628f", "#857399"]));
  hills(pen, -245, 20, 5, gradient(pen, -280, -170, ["#434e76", "#5a5e84"]));
  place(pen, [600, -215], 0.95, paintPagoda);
  paintShrubs(pen, SHORE - 22, 34, ["#2f465a", "#34505e"], random);
  paintPond(pen, random);
  place(pen, [235, SHORE + 30], 0.72, paintBridge);
  for (const x of [112, 358]) place(pen, [x, SHORE + 34], Math.sign(235 - x), paintIslet);
  paintShrubs(pen, BACK + 6, 20, ["#1c3538", "#234240"], random);
  band(pen, BACK, BOTTOM, gradient(pen, BACK, 70, ["#3b4055", "#565670", "#3e3f57"]));
  floorJoints(pen, 104, [BACK, -50, -22, 14, 60], "#272a3d99");
  place(pen, [40, BACK + 8], 1, () => paintCherryTree(pen, random));
  place(pen, [945, BACK + 8], -0.92, () => paintCherryTree(pen, random));
  place(pen, [815, BACK + 14], 1, paintStoneLantern);
  for (const _ of range(1, 130)) {
    const x = MIDDLE + Math.sign(random(-1, 1)) * (520 - 480 * random(0, 1) ** 2);
    ellipse(pen, [x, random(BACK + 4, 80)], [random(2, 4.5), 1.4], "#d68fb088");
  }
}

/** @param {Pen} pen */
function paintPagoda(pen) {
  stroke(pen, "M0 -190 V-245 M-5 -222 H5 M-6 -213 H6", 3, "#32345c");
  for (const storey of range(0, 3)) {
    place(pen, [0, -4 - storey * 46], 1 - storey * 0.13, () => {
      box(pen, [-34, -44], [68, 70], "#4a3f68");
      box(pen, [-7, -26], [14, 18], "#e8b98a99");
      shape(
        pen,
        "M-72 -46 Q-36 -42 -18 -68 H18 Q36 -42 72 -46 Q62 -32 40 -33 H-40 Q-62 -32 -72 -46",
        "#32345c",
      );
    });
  }
}

/**
 * @param {Pen} pen
 * @param {number} y
 * @param {number} size
 * @param {string[]} colours
 * @param {Random} random
 */
function paintShrubs(pen, y, size, colours, random) {
  for (const [row, colour] of colours.entries()) {
    for (const x of range(LEFT, RIGHT, 1.5 * size)) {
      const centre = y + (row * size) / 2 + random(0, size / 3);
      ellipse(pen, [x + random(-14, 14), centre], [size * random(1, 1.7), size * random(0.7, 1.3)], colour);
    }
  }
}

/**
 * @param {Pen} pen
 * @param {Random} random
 */
function paintPond(pen, random) {
  band(pen, SHORE, BACK, gradient(pen, SHORE, BACK, ["#4b587c", "#2c3f5e"]));
  for (const _ of range(1, 36)) {
    box(pen, [random(LEFT, RIGHT), random(SHORE + 4, BACK)], [random(20, 70), 1.5], "#d9a0b033");
  }
  for (const _ of range(1, 16)) ellipse(pen, [random(560, 800), random(-140, -100)], [13, 3], "#37635c");
}

/**
 * What an end of the bridge rests on.
 * @param {Pen} pen
 */
function paintIslet(pen) {
  ellipse(pen, [-8, 3], [62, 6], "#22334d");
  shape(pen, "M-66 2 Q-50 -26 -12 -22 Q30 -18 46 2Z", "#2b4a4c");
  shape(pen, "M18 4 L24 -8 L40 -10 L52 4Z M-44 4 L-36 -9 L-20 -5 L-14 4Z", "#565c75");
}

/** @param {Pen} pen */
function paintBridge(pen) {
  const red = "#7c3548";
  stroke(pen, "M-130 4 Q0 54 130 4", 9, "#7c354833");
  stroke(pen, "M-135 -2 Q0 -92 135 -2", 13, "#472839");
  stroke(pen, "M-135 -36 Q0 -126 135 -36", 5, red);
  stroke(pen, "M-135 -19 Q0 -109 135 -19", 2.5, red);
  for (const x of range(-135, 135, 45)) {
    const deck = -47 + 45 * (x / 135) ** 2;
    stroke(pen, `M${x} ${deck} v-40`, 5, red);
    disc(pen, [x, deck - 43], 3.5, "#a58563");
  }
}

/**
 * @param {Pen} pen
 * @param {Random} random
 */
function paintCherryTree(pen, random) {
  ellipse(pen, [10, 2], [80, 8], "#00000044");
  shape(pen, "M-38 2 Q-8 -40 -20 -130 Q-28 -220 8 -300 L28 -290 Q6 -215 20 -130 Q26 -40 48 2Z", BARK);
  stroke(pen, "M14 -280 Q30 -350 100 -380 M0 -220 Q-40 -280 -40 -380 M20 -300 Q10 -380 50 -440", 14, BARK);
  stroke(pen, "M8 -215 Q70 -300 130 -320 T225 -380 M100 -380 L140 -425", 8, BARK);
  for (const [layer, colour] of BLOSSOMS.entries()) {
    for (const [x, y] of CROWN) {
      for (const _ of range(1, 26 - 2 * layer)) {
        const [turn, far] = [random(0, 2 * Math.PI), Math.sqrt(random(0, 1))];
        const lift = 5 * layer - 32 * far * Math.sin(turn);
        disc(pen, [x + 60 * far * Math.cos(turn), y - lift], (19 - 4.2 * layer) * random(0.6, 1), colour);
      }
    }
  }
}

/** @param {Pen} pen */
function paintStoneLantern(pen) {
  const stone = "#666a82";
  glow(pen, [0, -89], [80, 80], "#ffd58a55");
  ellipse(pen, [0, 0], [42, 6], "#00000044");
  shape(pen, "M-28 0 L-22 -12 H-10 L-8 -58 L-26 -68 V-74 H26 V-68 L8 -58 L10 -12 H22 L28 0Z", "#62657e");
  box(pen, [-18, -104], [36, 30], stone);
  box(pen, [-9, -98], [18, 18], "#ffdfa0", 3);
  shape(pen, "M-42 -108 Q-16 -110 -5 -130 H5 Q16 -110 42 -108 L36 -101 H-36Z", "#7c7f98");
  disc(pen, [0, -135], 7, stone);
}
