/** Sparks, shields, damage numbers, fireballs and trails. Points are the canvas's, with y down. */

import { COLOURS, disc, label, line, TURN } from "../../../server/static/canvas.js";
import { tr } from "../../../server/static/translation.js";
import { around, fillPath, outlined, star, strokePath, WHITE } from "../fighter/cel-shading.js";

/** @import { Pen, Point } from "../../../server/static/canvas.js" */
/** @import { ShownImpact } from "./arena.js" */

const BURST_SHARE = 0.4; // of an impact's time
const SPARKS = 7;
export const HEAVY_DAMAGE = 10;
const SHIELD = "M0 -46Q16 -34 34 -36Q40 26 0 50Q-40 26 -34 -36Q-16 -34 0 -46Z";
const SHIELD_COLOUR = "#cfd8f5";
const WAIST_HEIGHT = 130;
const DAZE_STARS = 3;

/**
 * A hit is a jagged burst and a number. A block is a shield and a word.
 * @param {Pen} pen
 * @param {ShownImpact} shown
 * @param {number} away The direction along x in which the blow travels.
 */
export function drawImpact(pen, { impact, x, share }, away) {
  const { blocked, damage, target, frame } = impact;
  const colour = blocked ? SHIELD_COLOUR : target === 0 ? COLOURS.bad : COLOURS.gold;
  const burst = share / BURST_SHARE;
  pen.save();
  pen.translate(x, -impact.y);
  if (burst < 1 && blocked) drawShield(pen, burst, away);
  if (burst < 1 && !blocked) drawBurst(pen, burst, colour, frame, Math.min(damage / HEAVY_DAMAGE, 1));
  pen.globalAlpha = Math.min(4 * (1 - share), 1);
  const text = blocked ? tr("BLOCK") : `−${damage}`;
  const way = blocked && impact.y > WAIST_HEIGHT ? 1 : -1; // The word would hide the face and the guard.
  label(
    pen,
    text,
    [(blocked ? -30 : -6) * away, way * (54 + 34 * Math.sqrt(share))],
    blocked ? 34 : 50,
    colour,
  );
  pen.restore();
}

/**
 * @param {Pen} pen
 * @param {number} share
 * @param {string} colour
 * @param {number} angle
 * @param {number} weight From 0 to 1.
 */
function drawBurst(pen, share, colour, angle, weight) {
  const radius = (40 + 26 * weight) * Math.sin(Math.PI * (0.25 + 0.75 * share));
  outlined(pen, star([0, 0], radius, 8, angle, 0.5), colour);
  fillPath(pen, star([0, 0], 0.62 * radius, 8, angle, 0.5), WHITE);
  for (let spark = 0; spark < SPARKS; spark++) {
    const direction = angle + 0.4 + (TURN * spark) / SPARKS;
    const distance = 44 + (spark % 2 ? 50 : 80) * Math.sqrt(share);
    const ends = [distance, distance + 22 * (1 - share)].map((each) => around([0, 0], direction, each));
    line(pen, ends, 1 + 7 * (1 - share), spark % 2 ? WHITE : colour);
  }
}

/**
 * @param {Pen} pen
 * @param {number} share
 * @param {number} away
 */
function drawShield(pen, share, away) {
  pen.save();
  pen.globalAlpha = Math.min(2.5 * (1 - share), 1);
  pen.translate(-22 * away, 0);
  pen.scale(-away * (0.62 + 0.1 * share), 0.78 + 0.1 * share);
  outlined(pen, SHIELD, SHIELD_COLOUR, 3.5);
  fillPath(pen, "M0 -35Q12 -27 25 -27Q27 19 0 38Z", WHITE);
  const ripple = 50 + 36 * share;
  strokePath(pen, `M${ripple} -42q22 42 0 84M${ripple + 22} -24q12 24 0 48`, 7, WHITE);
  pen.restore();
}

/**
 * @param {Pen} pen
 * @param {Point} at
 * @param {number} radius
 * @param {string} colour
 * @param {number} heading Along x: 1 or -1, or 0 for one that is still held.
 * @param {number} seconds
 */
export function drawFireball(pen, at, radius, colour, heading, seconds) {
  const flicker = 0.2 * Math.sin(14 * seconds);
  const tail = `L${-2.1 + flicker} .8L-1.3 .35L${-2.9 - flicker} 0L-1.3 -.35L${-2.1 - flicker} -.8Z`;
  const flame = heading ? `M0 -1A1 1 0 0 1 0 1${tail}` : star([0, 0], 1.25, 9, 3 * seconds, 0.72);
  pen.save();
  pen.translate(...at);
  pen.scale(radius * (heading || 1), radius);
  disc(pen, [0, 0], 1.45, `${colour}44`);
  outlined(pen, flame, colour, 2.5 / radius);
  disc(pen, [0.08 * Math.abs(heading), 0], 0.72, COLOURS.gold);
  disc(pen, [0.16 * Math.abs(heading), 0], 0.48, WHITE);
  pen.restore();
}

/**
 * The arc that a hand or foot has just travelled, widest at its end.
 * @param {Pen} pen
 * @param {Point[]} points
 * @param {number} width
 * @param {string} colour
 */
export function drawTrail(pen, points, width, colour) {
  const edges = [1, -1].map((side) =>
    points.map((point, index) => {
      const [from, to] = [points[index - 1] ?? point, points[index + 1] ?? point];
      const across = Math.atan2(to[1] - from[1], to[0] - from[0]) + (side * Math.PI) / 2;
      return around(point, across, (width * index) / (2 * points.length));
    }),
  );
  fillPath(pen, `M${[...edges[0], ...edges[1].reverse()].join("L")}Z`, colour);
}

/**
 * Stars that circle the head of one who has been knocked down.
 * @param {Pen} pen
 * @param {Point} head
 * @param {number} seconds
 */
export function drawDaze(pen, [x, y], seconds) {
  for (let index = 0; index < DAZE_STARS; index++) {
    const angle = 4 * seconds + (TURN * index) / DAZE_STARS;
    outlined(
      pen,
      star([x + 42 * Math.cos(angle), y - 68 + 11 * Math.sin(angle)], 12, 5, angle),
      COLOURS.gold,
    );
  }
}

/**
 * @param {Pen} pen
 * @param {Point} from
 * @param {Point} drift How far the puffs travel.
 * @param {number} share Of their time.
 */
export function drawPuffs(pen, [x, y], drift, share, size = 14) {
  for (const speed of [0.45, 0.75, 1]) {
    const travelled = speed * (0.3 + 0.7 * share);
    disc(
      pen,
      [x + drift[0] * travelled, y + drift[1] * travelled],
      size * speed * (1 - share ** 2),
      "#f4eeffcc",
    );
  }
}
