/**
 * Music written as text, one sign to a step.
 *
 * `F#4` is a note, `D3+A3` a chord, `x` a drum's beat and `o` a soft one. `-` holds the sign before it, and `.` is a
 * rest. Spaces and bar lines are for the reader.
 */

import { INSTRUMENTS } from "./instruments.js";
import { amplified, delayed } from "./synthesiser.js";

/** @import { Tone } from "./synthesiser.js" */

/**
 * @typedef {object} Part What one instrument plays. It begins again when it ends.
 * @property {keyof typeof INSTRUMENTS} instrument
 * @property {number} stepsPerBeat
 * @property {string[]} steps
 * @property {number} gain
 */

const SIGN = /[A-G][#b]?\d(?:\+[A-G][#b]?\d)*|[xo.-]/g;
const LETTERS = "C D EF G A B"; // Each stands at its number of semitones above C.
const SOFT_GAIN = 0.5;

/**
 * @param {Part["instrument"]} instrument
 * @param {number} stepsPerBeat
 * @param {string} text
 * @param {number} gain
 * @returns {Part}
 */
export function part(instrument, stepsPerBeat, text, gain = 1) {
  const unknown = text.replace(SIGN, "").match(/[^\s|]+/);
  if (unknown) throw new Error(`"${unknown}" in a part for ${instrument} is not a note, a beat or a rest.`);
  return { instrument, stepsPerBeat, steps: text.match(SIGN) ?? [], gain };
}

/**
 * The tones that begin within one beat, timed from its start.
 * @param {Part[]} parts
 * @param {number} beat From 0. A count-in has negative numbers.
 * @param {number} secondsPerBeat
 * @returns {Tone[]}
 */
export function tonesOfBeat(parts, beat, secondsPerBeat) {
  return parts.flatMap((played) => {
    const { steps, stepsPerBeat } = played;
    const stepSeconds = secondsPerBeat / stepsPerBeat;
    const tones = [];
    for (let step = Math.ceil(beat * stepsPerBeat); step < (beat + 1) * stepsPerBeat; step++) {
      const index = ((step % steps.length) + steps.length) % steps.length;
      const delay = (step - beat * stepsPerBeat) * stepSeconds;
      tones.push(...delayed(tonesOfStep(played, index, stepSeconds), delay));
    }
    return tones;
  });
}

/**
 * A short tune, played once.
 * @param {Part["instrument"]} instrument
 * @param {number} stepSeconds
 * @param {string} text
 * @param {number} gain
 * @returns {Tone[]}
 */
export function phrase(instrument, stepSeconds, text, gain = 1) {
  const played = part(instrument, 1, text, gain);
  return played.steps.flatMap((_, step) =>
    delayed(tonesOfStep(played, step, stepSeconds), step * stepSeconds),
  );
}

/**
 * @param {Part} part
 * @param {number} index
 * @param {number} stepSeconds
 * @returns {Tone[]}
 */
function tonesOfStep({ instrument, steps, gain }, index, stepSeconds) {
  const sign = steps[index];
  if (sign === "." || sign === "-") return [];
  let length = 1;
  while (steps[index + length] === "-") length++;
  const pitches = sign === "x" || sign === "o" ? [0] : sign.split("+").map(pitchOf);
  const tones = pitches.flatMap((pitch) => INSTRUMENTS[instrument](pitch, length * stepSeconds));
  return amplified(tones, sign === "o" ? gain * SOFT_GAIN : gain);
}

/**
 * In hertz, with A4 at 440.
 * @param {string} note
 */
function pitchOf(note) {
  const accidental = Number(note[1] === "#") - Number(note[1] === "b");
  const octaves = Number(note.at(-1)) - 4;
  return 440 * 2 ** (octaves + (LETTERS.indexOf(note[0]) + accidental - LETTERS.indexOf("A")) / 12);
}
