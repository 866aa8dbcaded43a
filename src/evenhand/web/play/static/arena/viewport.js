/** Where the fighters are drawn, and the view that follows them. */

/** @import { FighterView } from "../../../messages.js" */
/** @import { Pen } from "../../../server/static/canvas.js" */

export const STAGE_WIDTH = 960;
export const VIEW_WIDTH = 1000;
export const FOOT_ROOM = 62; // below the fighters' feet
const MARGIN = (VIEW_WIDTH - STAGE_WIDTH) / 2;

const WALL_ROOM = 50;
const CLEARS_HEAD = 200;
const ROOM_AROUND = 400;
const PLACE_SECONDS = 0.03;
const VIEW_SECONDS = 0.4;

export class Viewport {
  /** Each fighter's x. */
  places = [STAGE_WIDTH / 2, STAGE_WIDTH / 2];
  #maxZoom;
  #zoom = 1;
  #centre = STAGE_WIDTH / 2;

  /** @param {number} maxZoom */
  constructor(maxZoom) {
    this.#maxZoom = maxZoom;
  }

  /**
   * @param {FighterView[]} fighters
   * @param {number} elapsed In seconds.
   * @param {number} zoomLimit Beyond it the fighters would not fit.
   * @param {number} minApart
   */
  follow(fighters, elapsed, zoomLimit, minApart) {
    const wanted = apart(fighters, minApart);
    this.places = this.places.map((x, index) => approach(x, wanted[index], elapsed, PLACE_SECONDS));
    const [one, other] = this.places;
    const zoom = clamp(
      VIEW_WIDTH / (Math.abs(one - other) + ROOM_AROUND),
      1,
      clamp(zoomLimit, 1, this.#maxZoom),
    );
    this.#zoom = approach(this.#zoom, zoom, elapsed, VIEW_SECONDS);
    const edge = VIEW_WIDTH / this.#zoom / 2 - MARGIN;
    const centre = approach(this.#centre, (one + other) / 2, elapsed, VIEW_SECONDS);
    this.#centre = clamp(centre, edge, STAGE_WIDTH - edge);
  }

  /**
   * Put the pen's origin at the stage's left end, on the floor.
   * @param {Pen} pen
   * @param {number} floor Its y on the canvas.
   */
  apply(pen, floor) {
    pen.translate(VIEW_WIDTH / 2, floor);
    pen.scale(this.#zoom, this.#zoom);
    pen.translate(-this.#centre, 0);
  }
}

/**
 * The rules let a fighter walk into one who is cornered. Drawn like that, neither could be made out.
 * @param {FighterView[]} fighters
 * @param {number} minApart
 */
function apart([one, other], minApart) {
  if (Math.abs(one.x - other.x) >= minApart || Math.abs(one.y - other.y) > CLEARS_HEAD)
    return [one.x, other.x];
  const edge = WALL_ROOM + minApart / 2;
  const middle = clamp((one.x + other.x) / 2, edge, STAGE_WIDTH - edge);
  const half = ((Math.sign(other.x - one.x) || one.facing) * minApart) / 2;
  return [middle - half, middle + half];
}

/**
 * @param {number} from
 * @param {number} to
 * @param {number} elapsed
 * @param {number} timeConstant
 */
export function approach(from, to, elapsed, timeConstant) {
  return to + (from - to) * Math.exp(-elapsed / timeConstant);
}

/**
 * @param {number} value
 * @param {number} low
 * @param {number} high
 */
export function clamp(value, low, high) {
  return Math.min(Math.max(value, low), high);
}
