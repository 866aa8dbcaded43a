/** The instruments. Each turns a note into tones. */

/** @import { Tone } from "./synthesiser.js" */
/** @typedef {(pitch: number, seconds: number) => Tone[]} Instrument A drum ignores the pitch and the length. */

const STRIKE = 0.004; // An attack this short is heard as a strike, and makes no click.
const DETUNE = 1.005; // Two tones this far apart sound fuller than one.

/**
 * A tone that is struck, and rings on.
 * @param {Tone["wave"]} wave
 * @param {number} from
 * @param {number} seconds
 * @param {number} volume
 * @returns {Tone}
 */
export function struck(wave, from, seconds, volume) {
  return { wave, from, seconds, volume, attack: STRIKE };
}

/**
 * A tone that lasts as long as its note, and then dies away.
 * @param {Tone["wave"]} wave
 * @param {number} from
 * @param {number} length
 * @param {number} volume
 * @param {number} attack
 * @returns {Tone}
 */
function sustained(wave, from, length, volume, attack) {
  const release = 0.15 + 3 * attack;
  const hold = Math.max(0.8 * length - attack, 0);
  return { wave, from, seconds: attack + hold + release, volume, attack, hold };
}

/** @satisfies {Record<string, Instrument>} */
export const INSTRUMENTS = {
  koto: (pitch) => [
    struck("triangle", pitch, 1, 0.24),
    { ...struck("sawtooth", pitch, 0.35, 0.1), cutoff: 5 * pitch },
  ],
  marimba: (pitch) => [struck("sine", pitch, 0.55, 0.28), struck("sine", 4 * pitch, 0.12, 0.07)],
  steelPan: (pitch) => [
    struck("sine", pitch, 0.7, 0.22),
    { ...struck("sine", 2 * pitch * DETUNE, 0.5, 0.12), attack: 0.02 },
    struck("sine", 3 * pitch, 0.25, 0.05),
  ],
  chime: (pitch) => [struck("sine", pitch, 1.8, 0.2), struck("sine", 3 * pitch, 0.6, 0.04)],
  flute: (pitch, length) => [
    sustained("triangle", pitch, length, 0.13, 0.05),
    { wave: "noise", from: 3 * pitch, seconds: 0.2, volume: 0.05, attack: 0.03 },
  ],
  brass: (pitch, length) => [{ ...sustained("sawtooth", pitch, length, 0.11, 0.025), cutoff: 4 * pitch }],
  synth: (pitch, length) => [
    { ...sustained("square", pitch, length, 0.06, 0.01), cutoff: 4 * pitch },
    sustained("triangle", pitch * DETUNE, length, 0.05, 0.01),
  ],
  strings: (pitch, length) => [{ ...sustained("sawtooth", pitch, length, 0.03, 0.3), cutoff: 900 }],
  organ: (pitch, length) => [{ ...sustained("square", pitch, length / 2, 0.035, 0.008), cutoff: 1500 }],
  // Its overtones carry the line on small loudspeakers, which lack the fundamental.
  bass: (pitch, length) => [{ ...sustained("sawtooth", pitch, 0.7 * length, 0.13, 0.008), cutoff: 520 }],

  kick: () => [{ ...struck("sine", 150, 0.22, 0.5), to: 40 }, struck("noise", 1800, 0.025, 0.15)],
  taiko: () => [{ ...struck("sine", 125, 0.5, 0.42), to: 58 }, struck("noise", 380, 0.14, 0.5)],
  snare: () => [struck("noise", 2400, 0.17, 0.36), { ...struck("triangle", 210, 0.1, 0.18), to: 160 }],
  hiHat: () => [struck("noise", 9000, 0.06, 0.11)],
  shaker: () => [{ wave: "noise", from: 6000, seconds: 0.1, volume: 0.07, attack: 0.02 }],
  woodblock: () => [struck("sine", 1050, 0.07, 0.15), struck("sine", 1680, 0.04, 0.06)],
  conga: () => [{ ...struck("sine", 290, 0.18, 0.22), to: 235 }],
};
