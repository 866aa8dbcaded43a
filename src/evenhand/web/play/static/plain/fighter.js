/** Drawing a plain figure. The pen's origin is between the feet, with x forward and y up. */

import { between, COLOURS, circle, disc, line } from "../../../server/static/canvas.js";

/** @import { Pen, Point, Side } from "../../../server/static/canvas.js" */
/** @import { Part, Pose } from "./poses.js" */
/** @typedef {{trunk: string, head: string, band: string, left: string, right: string, glove: string | null}} Look */

/** @type {[Look, Look]} The player's limbs have the colours of left and right everywhere on the page. */
export const LOOKS = [
  {
    trunk: "#f6f3ff",
    head: "#f6f3ff",
    band: COLOURS.good,
    left: COLOURS.left,
    right: COLOURS.right,
    glove: null,
  },
  {
    trunk: "#c22f62",
    head: "#e04a7c",
    band: COLOURS.gold,
    left: "#e8648f",
    right: "#96234e",
    glove: "#ffd6e2",
  },
];
const ARM_BONE = 56;
const LEG_BONE = 66;
const EDGE = 7;

/**
 * @param {Pen} pen
 * @param {Pose} pose
 * @param {Look} look
 * @param {Side} near The side that is turned to the viewer.
 * @param {Part[]} glowing
 */
export function drawFigure(pen, pose, look, near, glowing) {
  const far = near === "left" ? "right" : "left";
  const shoulder = between(pose.neck, pose.hip, 0.12);
  /** @param {Side} side */
  const arm = (side) => {
    const joints = bend(shoulder, pose[`${side}Hand`], ARM_BONE, -1);
    drawLimb(pen, joints, 20, look[side], look.glove, glowing.includes(`${side}Hand`));
  };
  /** @param {Side} side */
  const leg = (side) => {
    const joints = bend(pose.hip, pose[`${side}Foot`], LEG_BONE, 1);
    drawLimb(pen, joints, 26, look[side], look.glove, glowing.includes(`${side}Foot`));
  };
  arm(far);
  leg(far);
  leg(near);
  drawTrunk(pen, pose, look);
  arm(near);
}

/**
 * The three joints of a limb of two equal bones that reaches for a point.
 * @param {Point} root
 * @param {Point} target
 * @param {number} bone
 * @param {1 | -1} way Knees bend forward, and elbows back.
 * @returns {Point[]}
 */
function bend(root, target, bone, way) {
  const [across, up] = [target[0] - root[0], target[1] - root[1]];
  const aim = Math.atan2(up, across);
  const spread = way * Math.acos(Math.min(Math.hypot(across, up) / (2 * bone), 1));
  const middle = ahead(root, aim + spread, bone);
  return [root, middle, ahead(middle, aim - spread, bone)];
}

/**
 * @param {Point} from
 * @param {number} angle
 * @param {number} distance
 * @returns {Point}
 */
function ahead([x, y], angle, distance) {
  return [x + distance * Math.cos(angle), y + distance * Math.sin(angle)];
}

/**
 * @param {Pen} pen
 * @param {Point[]} joints
 * @param {number} width
 * @param {string} colour
 * @param {string | null} glove
 * @param {boolean} glows
 */
function drawLimb(pen, joints, width, colour, glove, glows) {
  const [, middle, end] = joints;
  if (glows) {
    line(pen, joints, width + 20, "#ffffff66");
    disc(pen, end, 31, "#ffffff99");
  }
  line(pen, joints, width + EDGE, COLOURS.night);
  line(pen, joints, width, colour);
  disc(pen, middle, 4, "#120e2666");
  disc(pen, end, 16, glove ?? colour);
  circle(pen, end, 17, EDGE / 2, COLOURS.night);
}

/**
 * @param {Pen} pen
 * @param {Pose} pose
 * @param {Look} look
 */
function drawTrunk(pen, { hip, neck }, look) {
  pen.save();
  pen.translate(...hip);
  pen.rotate(Math.atan2(hip[0] - neck[0], neck[1] - hip[1]));
  const top = Math.hypot(neck[0] - hip[0], neck[1] - hip[1]);
  /** @type {Point[]} */
  const outline = [
    [-11, 2],
    [-19, top - 12],
    [19, top - 12],
    [11, 2],
    [-11, 2],
  ];
  line(pen, outline, 22 + EDGE, COLOURS.night);
  line(pen, outline, 22, look.trunk);
  pen.fillStyle = look.trunk;
  pen.fill();
  pen.fillStyle = COLOURS.night;
  pen.fillRect(-25, 6, 50, 11);

  pen.translate(3, top + 30);
  /** @type {Point[]} */
  const ribbon = [
    [-24, 11],
    [-42, 4],
    [-54, 10],
  ];
  line(pen, ribbon, 7, look.band);
  disc(pen, [0, 0], 27, look.head);
  pen.fillStyle = look.band;
  pen.fillRect(-25, 7, 50, 9);
  circle(pen, [0, 0], 28, EDGE / 2, COLOURS.night);
  disc(pen, [15, -1], 4, COLOURS.night);
  pen.restore();
}
