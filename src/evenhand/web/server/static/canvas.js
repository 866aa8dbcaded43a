/** The colours and strokes that all canvases share. */

import { trContext } from "./translation.js";

/** @typedef {CanvasRenderingContext2D} Pen */
/** @typedef {[number, number]} Point */

const style = getComputedStyle(document.documentElement);

/** @param {string} name Of a custom property of the page's root. */
export const cssColour = (name) => style.getPropertyValue(`--${name}`).trim();

/** @typedef {"left" | "right"} Side */

export const COLOURS = {
  left: cssColour("left"),
  right: cssColour("right"),
  ink: cssColour("ink"),
  faint: cssColour("faint"),
  night: cssColour("night"),
  line: cssColour("line"),
  good: cssColour("good"),
  bad: cssColour("bad"),
  gold: cssColour("gold"),
};

/** @type {readonly Side[]} */
export const SIDES = ["left", "right"];
export const SIDE_LETTERS = {
  left: trContext("left, in one letter", "L"),
  right: trContext("right, in one letter", "R"),
};

export const FRAMES_PER_SECOND = 60;
export const TURN = 2 * Math.PI;
export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

const MAX_PIXELS_WIDE = 1920;

/**
 * Clear a canvas and scale it to be `width` units wide. Gives null while it is hidden.
 * @param {HTMLCanvasElement} canvas
 * @param {number} width
 * @returns {{pen: Pen, height: number} | null}
 */
export function prepare(canvas, width) {
  const pen = canvas.getContext("2d");
  const { clientWidth, clientHeight } = canvas;
  if (!pen || !clientWidth || !clientHeight) return null;
  const across = Math.min(Math.round(clientWidth * devicePixelRatio), MAX_PIXELS_WIDE);
  const down = Math.round((across * clientHeight) / clientWidth);
  if (canvas.width !== across || canvas.height !== down)
    Object.assign(canvas, { width: across, height: down });
  pen.reset();
  pen.scale(across / width, across / width);
  pen.lineCap = "round";
  pen.lineJoin = "round";
  return { pen, height: (width * down) / across };
}

/**
 * @param {Pen} pen
 * @param {Point[]} points
 * @param {number} width
 * @param {string} colour
 */
export function line(pen, points, width, colour) {
  pen.beginPath();
  for (const point of points) pen.lineTo(...point);
  pen.lineWidth = width;
  pen.strokeStyle = colour;
  pen.stroke();
}

/**
 * @param {Pen} pen
 * @param {Point} centre
 * @param {number} radius
 * @param {string | CanvasGradient} colour
 */
export function disc(pen, centre, radius, colour) {
  pen.beginPath();
  pen.arc(...centre, radius, 0, 2 * Math.PI);
  pen.fillStyle = colour;
  pen.fill();
}

/**
 * A circle, or its first `share` clockwise from the top.
 * @param {Pen} pen
 * @param {Point} centre
 * @param {number} radius
 * @param {number} width
 * @param {string} colour
 */
export function circle(pen, centre, radius, width, colour, share = 1) {
  pen.beginPath();
  pen.arc(...centre, radius, -Math.PI / 2, (2 * share - 0.5) * Math.PI);
  pen.lineWidth = width;
  pen.strokeStyle = colour;
  pen.stroke();
}

/**
 * Bold text with a dark edge, which reads on any background.
 * @param {Pen} pen
 * @param {string} text
 * @param {Point} at
 * @param {number} size
 * @param {string} colour
 * @param {CanvasTextAlign} align
 */
export function label(pen, text, at, size, colour, align = "center") {
  pen.font = `800 ${size}px system-ui, sans-serif`;
  pen.textAlign = align;
  pen.textBaseline = "middle";
  pen.lineWidth = size / 5;
  pen.strokeStyle = COLOURS.night;
  pen.strokeText(text, ...at);
  pen.fillStyle = colour;
  pen.fillText(text, ...at);
}

/**
 * @param {Point} from
 * @param {Point} to
 * @param {number} share
 * @returns {Point}
 */
export function between(from, to, share) {
  return [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share];
}
