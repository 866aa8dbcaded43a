/** The stages behind a fight. Each is painted once, and then copied for every frame. */

import { VIEW_WIDTH } from "../arena/viewport.js";
import { paintBamboo } from "./bamboo.js";
import { paintBeach } from "./beach.js";
import { paintDojo } from "./dojo.js";
import { drawDusk } from "./dusk.js";
import { paintGarden } from "./garden.js";
import { paintMarket } from "./market.js";
import { band, gradient, LEFT, TOP, WIDTH } from "./painting.js";
import { paintRing } from "./ring.js";
import { paintRooftop } from "./rooftop.js";

/** @import { Pen } from "../../../server/static/canvas.js" */

/** @type {Record<string, (pen: Pen) => void>} */
const PAINTERS = {
  dojo: paintDojo,
  garden: paintGarden,
  beach: paintBeach,
  bamboo: paintBamboo,
  ring: paintRing,
  market: paintMarket,
  rooftop: paintRooftop,
};
export const STAGE_NAMES = [...Object.keys(PAINTERS), "dusk"];

const BLEED = 20; // beyond the view, for when it shakes
const OVERSAMPLING = 1.25; // so that it is sharp when the view zooms in
/** The names and the clock are white, and lie over this part when the view zooms in. */
const SHADE = { darkest: -500, bottom: -370, colours: ["#0c0a2080", "#0c0a2055", "#0c0a2014", "#0c0a2000"] };
/** @type {WeakMap<HTMLCanvasElement, {key: string, picture: HTMLCanvasElement}>} Each canvas's last stage. */
const painted = new WeakMap();

/**
 * @param {Pen} pen With its origin at the stage's left end, on the floor.
 * @param {string} name One of STAGE_NAMES. Any other gives "dusk".
 * @param {number} above How much of the canvas is above the floor.
 * @param {number} below
 */
export function drawStage(pen, name, above, below) {
  if (!Object.hasOwn(PAINTERS, name)) return drawDusk(pen, above, below);
  const [top, height] = [-above - BLEED, above + below + 2 * BLEED];
  const key = [name, top, height, pen.canvas.width].join();
  let cached = painted.get(pen.canvas);
  if (cached?.key !== key) {
    cached = { key, picture: paint(name, top, height, (OVERSAMPLING * pen.canvas.width) / VIEW_WIDTH) };
    painted.set(pen.canvas, cached);
  }
  pen.drawImage(cached.picture, LEFT, top, WIDTH, height);
}

/**
 * @param {string} name
 * @param {number} top
 * @param {number} height
 * @param {number} scale Pixels to a unit of the stage.
 */
function paint(name, top, height, scale) {
  const picture = document.createElement("canvas");
  Object.assign(picture, { width: Math.ceil(WIDTH * scale), height: Math.ceil(height * scale) });
  const pen = /** @type {Pen} */ (picture.getContext("2d", { alpha: false }));
  pen.scale(picture.width / WIDTH, picture.height / height);
  pen.translate(-LEFT, -top);
  pen.lineCap = "round";
  pen.lineJoin = "round";
  PAINTERS[name](pen);
  band(pen, TOP, SHADE.bottom, gradient(pen, SHADE.darkest, SHADE.bottom, SHADE.colours));
  return picture;
}
