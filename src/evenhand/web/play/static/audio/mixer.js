/** Joins the effects and the music, each at its volume, and keeps their sum from clipping. */

import { volumes } from "./volumes.js";

const MUSIC_GAIN = 0.7; // The music stays below the effects.
const FADE_SECONDS = 0.06;
/** The limiter passes samples up to `knee` as they are, and bends those up to `range` to stay under `ceiling`. */
const LIMITER = { knee: 0.7, ceiling: 0.97, range: 4, points: 2049 };

export class Mixer {
  /** @param {BaseAudioContext} audio */
  constructor(audio) {
    this.effects = new GainNode(audio, { gain: volumes.gain("effects") });
    this.music = new GainNode(audio, { gain: MUSIC_GAIN * volumes.gain("music") });
    const output = limiter(audio);
    this.effects.connect(output);
    this.music.connect(output);
    volumes.addEventListener("change", () => {
      this.effects.gain.setTargetAtTime(volumes.gain("effects"), audio.currentTime, FADE_SECONDS);
      this.music.gain.setTargetAtTime(MUSIC_GAIN * volumes.gain("music"), audio.currentTime, FADE_SECONDS);
    });
  }
}

/**
 * Gives its input. A wave shaper, unlike a compressor, adds no delay and has a fixed ceiling.
 * @param {BaseAudioContext} audio
 */
function limiter(audio) {
  const { knee, ceiling, range, points } = LIMITER;
  const curve = Float32Array.from({ length: points }, (_, index) => {
    const sample = range * ((2 * index) / (points - 1) - 1);
    const excess = Math.abs(sample) - knee;
    const room = ceiling - knee;
    return excess <= 0 ? sample : Math.sign(sample) * (knee + room * Math.tanh(excess / room));
  });
  const input = new GainNode(audio, { gain: 1 / range }); // A curve covers inputs from -1 to 1.
  input.connect(new WaveShaperNode(audio, { curve })).connect(audio.destination);
  return input;
}
