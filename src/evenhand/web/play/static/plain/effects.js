/** The plain figures' sparks, shields, damage numbers and fireballs. Points are the canvas's, with y down. */

import { COLOURS, circle, disc, label, line } from "../../../server/static/canvas.js";
import { tr } from "../../../server/static/translation.js";

/** @import { ImpactView } from "../../../messages.js" */
/** @import { Pen, Point } from "../../../server/static/canvas.js" */

const RAYS = 10;

/**
 * @param {Pen} pen
 * @param {ImpactView} impact
 * @param {Point} at
 * @param {number} share How much of the effect's time has passed.
 */
export function drawImpact(pen, { blocked, damage, target, frame }, at, share) {
  const colour = blocked ? COLOURS.ink : target === 0 ? COLOURS.bad : COLOURS.gold;
  const burst = Math.min(share * 2.2, 1);
  pen.save();
  pen.globalAlpha = 1 - burst;
  if (blocked) {
    disc(pen, at, 34 + 30 * burst, "#ffffff55");
    circle(pen, at, 34 + 30 * burst, 9, colour);
  } else {
    disc(pen, at, 40 * (1 - burst), COLOURS.ink);
    for (let ray = 0; ray < RAYS; ray++) {
      const angle = frame + (2 * Math.PI * ray) / RAYS;
      /** @type {(distance: number) => Point} */
      const along = (distance) => [at[0] + distance * Math.cos(angle), at[1] + distance * Math.sin(angle)];
      line(pen, [along(20 + 60 * burst), along(50 + (ray % 2 ? 60 : 100) * burst)], 8, colour);
    }
  }
  pen.globalAlpha = Math.min(3 * (1 - share), 1);
  label(
    pen,
    blocked ? tr("BLOCK") : `−${damage}`,
    [at[0], at[1] - 60 - 60 * share],
    blocked ? 40 : 60,
    colour,
  );
  pen.restore();
}

/**
 * @param {Pen} pen
 * @param {Point} at
 * @param {number} radius
 * @param {string} colour
 * @param {number} seconds
 */
export function drawFireball(pen, at, radius, colour, seconds) {
  const flare = radius * (1.5 + 0.15 * Math.sin(30 * seconds));
  const glow = pen.createRadialGradient(...at, 0, ...at, flare);
  glow.addColorStop(0.25, COLOURS.ink);
  glow.addColorStop(0.55, colour);
  glow.addColorStop(1, `${colour}00`);
  disc(pen, at, flare, glow);
}
