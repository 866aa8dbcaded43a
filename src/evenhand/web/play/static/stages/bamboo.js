/** A clearing in a misty grove of bamboo, with a shrine's gate in the distance. */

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
  place,
  RIGHT,
  range,
  seededRandom,
  shape,
  stroke,
  TOP,
} from "./painting.js";

/** @import { Pen, Point } from "../../../server/static/canvas.js" */
/** @import { Random } from "./painting.js" */

/** From far to near. No stalk stands within `clearing` of the middle. */
const ROWS = [
  { foot: -130, spacing: 21, width: 5, clearing: 30, colour: "#41745c", light: "#41745c" },
  { foot: -112, spacing: 40, width: 10, clearing: 140, colour: "#27563f", light: "#356a4c" },
  { foot: -85, spacing: 58, width: 17, clearing: 250, colour: "#173d2b", light: "#2b5c3b" },
  { foot: -48, spacing: 62, width: 28, clearing: 410, colour: "#0d281c", light: "#27532f" },
];

/** @param {Pen} pen */
export function paintBamboo(pen) {
  const random = seededRandom(8);
  band(pen, TOP, BACK, gradient(pen, -680, BACK, ["#153528", "#457a5c", "#37634f", "#23473c"]));
  glow(pen, [MIDDLE + 30, -365], [340, 200], "#dff0b088");
  const [farthest, ...nearer] = ROWS;
  paintRow(pen, farthest, random);
  band(pen, -300, BACK, gradient(pen, -300, -130, ["#2c524600", "#2c5246"]));
  place(pen, [MIDDLE, -125], 1, paintGate);
  paintGround(pen, random);
  for (const row of nearer) paintRow(pen, row, random);
  for (const x of [560, 690, 790]) {
    shape(
      pen,
      `M${x} -680 h46 L${x - 200} 0 h-110Z`,
      gradient(pen, -680, 0, ["#f0ffc000", "#f0ffc01c", "#f0ffc000"]),
    );
  }
  band(pen, TOP, -450, gradient(pen, -660, -450, ["#081a14dd", "#081a1400"]));
  for (const x of range(LEFT, RIGHT, 34)) {
    const droop = 150 * ((x - MIDDLE) / 500) ** 2;
    paintLeaves(pen, [x, random(-640, -580) + droop], random(1.1, 1.6), "#0c271b", random);
  }
}

/**
 * @param {Pen} pen
 * @param {typeof ROWS[number]} row
 * @param {Random} random
 */
function paintRow(pen, { foot, spacing, width, clearing, colour, light }, random) {
  for (const x of range(LEFT, RIGHT, spacing).filter((each) => Math.abs(each - MIDDLE) > clearing)) {
    place(pen, [x + random(-spacing, spacing) / 3, foot + random(-5, 5)], 1, () => {
      for (const blade of range(-3, 3)) {
        shape(
          pen,
          `M${blade * 4} 2 q0 ${-width} ${blade * width * 0.4} ${-width * random(1, 1.7)} L${blade * 4 + 5} 2`,
          colour,
        );
      }
      pen.rotate(random(-0.045, 0.045));
      box(pen, [-width / 2, TOP], [width, -TOP], colour);
      box(pen, [width / 8, TOP], [width / 4, -TOP], light);
      for (const height of range(random(20, 70), 900, 45 + 2.4 * width)) {
        box(pen, [-0.6 * width, -height], [1.2 * width, 1 + width / 8], light, 2);
        if (height > 230 && random(0, 1) < 0.3)
          paintLeaves(pen, [0, -height], 0.4 + width / 30, light, random);
      }
    });
  }
}

/**
 * A twig with a fan of leaves.
 * @param {Pen} pen
 * @param {Point} root
 * @param {number} size
 * @param {string} colour
 * @param {Random} random
 */
function paintLeaves(pen, root, size, colour, random) {
  place(pen, root, size * Math.sign(random(-1, 1)), () => {
    stroke(pen, "M0 0 Q14 -14 30 -14", 1.5, colour);
    pen.translate(28, -14);
    pen.rotate(-0.8);
    for (const _ of range(1, 4)) {
      pen.rotate(random(0.35, 0.65));
      shape(pen, "M0 0 Q18 -8 52 0 Q18 7 0 0", colour);
    }
  });
}

/** @param {Pen} pen */
function paintGate(pen) {
  const red = gradient(pen, -230, 0, ["#8a4032", "#553a30"]);
  stroke(pen, "M-66 0 L-60 -194 M66 0 L60 -194 M-84 -166 H84", 13, red);
  shape(pen, "M-98 -210 Q0 -198 98 -210 L94 -196 Q0 -188 -94 -196Z M-7 -196 H7 V-170 H-7Z", red);
  shape(pen, "M-112 -224 Q0 -206 112 -224 L104 -209 Q0 -197 -104 -209Z", "#27392f");
}

/**
 * @param {Pen} pen
 * @param {Random} random
 */
function paintGround(pen, random) {
  band(pen, -128, BOTTOM, gradient(pen, -128, 70, ["#2a4f42", "#1f3c2b", "#172b1e"]));
  const earth = gradient(pen, -128, 70, ["#3d5a49", "#4a5238", "#34392a"]);
  shape(
    pen,
    `M${MIDDLE - 44} -128 h88 Q570 -72 800 -52 T1100 0 V${BOTTOM} H-140 V0 Q-70 -34 160 -52 T${MIDDLE - 44} -128`,
    earth,
  );
  glow(pen, [MIDDLE - 20, -10], [330, 50], "#e2f0a028");
  for (const _ of range(1, 110)) {
    const colour = random(0, 1) < 0.5 ? "#7f8f4c55" : "#1b2a1a66";
    ellipse(pen, [random(LEFT, RIGHT), random(-48, 80)], [random(5, 11), 1.4], colour, random(-0.3, 0.3));
  }
}
