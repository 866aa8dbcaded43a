/** The signs drawn round an opponent who winds up. Each kind of attack has its own shape. y is down. */

import { between, COLOURS } from "../../../server/static/canvas.js";
import { around, outlined, star, strokePath, WHITE } from "../fighter/cel-shading.js";
import { drawFireball, drawPuffs } from "./effects.js";

/** @import { Look } from "../../../messages.js" */
/** @import { Pen, Point } from "../../../server/static/canvas.js" */
/** @import { Strike } from "../fighter/attacks.js" */
/** @typedef {{head: Point, hands: Point[], tip: Point, backFoot: Point}} Landmarks `tip` is the part that strikes. */

const CHEVRONS = 3;
const SWEAT_DROP = "M0 -11Q11 4 5 9Q0 12 -5 9Q-11 4 0 -11Z";

/**
 * @param {Pen} pen
 * @param {string} path
 * @param {string} colour
 */
function boldLine(pen, path, colour, width = 6) {
  strokePath(pen, path, width + 5);
  strokePath(pen, path, width, colour);
}

/**
 * A star on the limb for what a guard stops, arrows along the floor for a sweep, and rings for a throw.
 * @param {Pen} pen
 * @param {Strike} strike
 * @param {Landmarks} landmarks
 * @param {number} progress From 0 to 1.
 */
export function drawAttackSign(pen, { shape }, { hands, tip }, progress) {
  if (shape === "sweep") {
    for (let index = 0; index < Math.ceil(CHEVRONS * progress); index++)
      boldLine(pen, `M${78 + 26 * index} -38l17 17l-17 17`, COLOURS.gold, 8);
  } else if (shape === "throw") {
    const radius = 48 - 14 * progress;
    for (const hand of hands) {
      const arcs = [0, 1, 2, 3].map((quarter) => {
        const [from, to] = [0.3, 1.27].map((angle) => around(hand, angle + (quarter * Math.PI) / 2, radius));
        return `M${from}A${radius} ${radius} 0 0 1 ${to}`;
      });
      boldLine(pen, arcs.join(""), COLOURS.gold);
    }
  } else if (shape !== "fireball") {
    const at = shape === "kick" ? around(tip, -0.3, 44) : around(tip, -2, 36);
    outlined(pen, star(at, 16 + 20 * progress, 4, (progress * Math.PI) / 2, 0.32), COLOURS.gold);
  }
}

/**
 * The fireball grows between the hands.
 * @param {Pen} pen
 * @param {Landmarks} landmarks
 * @param {string} colour
 * @param {number} progress
 */
export function drawCharge(pen, { hands }, colour, progress) {
  const [x, y] = between(hands[0], hands[1], 0.5);
  drawFireball(pen, [x - 10, y], 10 + 18 * progress, colour, 0, progress / 2);
}

/** @type {Record<Look["wind_up"], (pen: Pen, landmarks: Landmarks, progress: number) => void>} */
export const STYLE_EFFECTS = {
  plain: () => {},
  sink: (pen, { head: [x, y] }, progress) => drawPuffs(pen, [x + 36, y + 28], [56, 4], 0.7 * progress, 13),
  heave: (pen, { head }, progress) => {
    for (const angle of [-0.5, -1.1]) {
      pen.save();
      pen.translate(...around(head, angle, 54 + 26 * progress));
      outlined(pen, SWEAT_DROP, "#d6f1ff", 1.6);
      pen.restore();
    }
  },
  hop: (pen, _, progress) => {
    for (const way of [-1, 1]) drawPuffs(pen, [34 * way - 12, -6], [54 * way, -10], (2 * progress) % 1);
  },
  rise: (pen, _, progress) => {
    const y = -20 - 70 * progress;
    strokePath(pen, `M-74 ${y}q-16 -30 0 -64M-92 ${y - 18}q-8 -18 0 -36`, 4, "#ffffffbb");
  },
  stamp: (pen, { head: [x, y], backFoot }, progress) => {
    const share = (2 * progress) % 1;
    drawPuffs(pen, [x + 28, y + 24], [44, 30], share, 12);
    drawPuffs(pen, [backFoot[0] - 10, -8], [-70, -26], share, 19);
  },
  sway: (pen, { head: [x, y] }, progress) => {
    const way = Math.sign(Math.cos(3 * Math.PI * progress));
    const arcs = [62, 76].map((distance) => `M${x + way * distance} ${y - 24}q${10 * way} 22 0 44`);
    strokePath(pen, arcs.join(""), 4, "#ffffffbb");
  },
  circle: (pen, { head: [x, y] }, progress) => {
    for (let index = 0; index < 5; index++) {
      const at = around([x, y + 70], 5 * progress + 1.257 * index, 118 - 24 * progress);
      outlined(pen, star(at, 10, 4, 0), index % 2 ? WHITE : "#d8ff5a", 1.4);
    }
  },
};
