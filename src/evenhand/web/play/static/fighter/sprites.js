/** Parts that keep their shape are drawn once, and then copied. With no GPU that is far cheaper. */

/** @import { Pen } from "../../../server/static/canvas.js" */
/** @typedef {[left: number, top: number, right: number, bottom: number]} Bounds */

const SIZES_PER_DOUBLING = 2; // A zooming view needs only a few sizes of each sprite.

/** @type {WeakMap<object, Map<string, HTMLCanvasElement>>} */
const kept = new WeakMap();

/**
 * @param {Pen} pen
 * @param {object} owner The sprite is kept as long as this is.
 * @param {string} name It tells the owner's sprites apart.
 * @param {Bounds} bounds
 * @param {(pen: Pen) => void} draw
 */
export function drawSprite(pen, owner, name, bounds, draw) {
  const { a, b } = pen.getTransform();
  const size = Math.ceil(SIZES_PER_DOUBLING * Math.log2(Math.hypot(a, b)));
  const sprites = kept.get(owner) ?? new Map();
  const key = `${name} ${size}`;
  if (!sprites.has(key)) {
    kept.set(owner, sprites.set(key, render(bounds, 2 ** (size / SIZES_PER_DOUBLING), draw)));
  }
  const [left, top, right, bottom] = bounds;
  pen.drawImage(sprites.get(key), left, top, right - left, bottom - top);
}

/**
 * @param {Bounds} bounds
 * @param {number} density In pixels to a unit.
 * @param {(pen: Pen) => void} draw
 */
function render([left, top, right, bottom], density, draw) {
  const canvas = document.createElement("canvas");
  canvas.width = Math.ceil((right - left) * density);
  canvas.height = Math.ceil((bottom - top) * density);
  const pen = /** @type {Pen} */ (canvas.getContext("2d"));
  pen.scale(canvas.width / (right - left), canvas.height / (bottom - top));
  pen.translate(-left, -top);
  pen.lineCap = "round";
  pen.lineJoin = "round";
  draw(pen);
  return canvas;
}
