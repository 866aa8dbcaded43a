/** Plays a theme until it is stopped. Notes are handed to the audio thread early, so a busy page keeps time. */

import { tonesOfBeat } from "./notation.js";
import { playTones } from "./synthesiser.js";

/** @import { Theme } from "./themes.js" */

const AHEAD_SECONDS = 0.6;
const TIMER_MS = 150;
const START_SECONDS = 0.05;
const FADE_SECONDS = 0.06;
const FADED_MS = 500;
const ECHO = { beats: 0.5, gain: 0.2 };

export class Sequencer {
  #input;
  #output;
  #timer;
  #start;
  #beat = 0;

  /**
   * @param {Theme} theme
   * @param {AudioNode} output
   */
  constructor(theme, output) {
    this.theme = theme;
    this.#input = new GainNode(output.context);
    this.#output = new GainNode(output.context);
    this.#input.connect(this.#output).connect(output);
    this.#input
      .connect(new DelayNode(output.context, { delayTime: (ECHO.beats * 60) / theme.beatsPerMinute }))
      .connect(new GainNode(output.context, { gain: ECHO.gain }))
      .connect(this.#output);
    this.#start = output.context.currentTime + START_SECONDS;
    this.#timer = setInterval(() => this.#schedule(), TIMER_MS);
    this.#schedule();
  }

  stop() {
    clearInterval(this.#timer);
    this.#output.gain.setTargetAtTime(0, this.#output.context.currentTime, FADE_SECONDS);
    setTimeout(() => this.#output.disconnect(), FADED_MS);
  }

  #schedule() {
    const secondsPerBeat = 60 / this.theme.beatsPerMinute;
    const played = this.#output.context.currentTime - this.#start;
    // After a stall the beats that are past are left out. Played late, they would all sound at once.
    this.#beat = Math.max(this.#beat, Math.ceil(played / secondsPerBeat));
    for (; this.#beat * secondsPerBeat < played + AHEAD_SECONDS; this.#beat++) {
      const tones = tonesOfBeat(this.theme.parts, this.#beat, secondsPerBeat);
      playTones(tones, this.#input, this.#start + this.#beat * secondsPerBeat);
    }
  }
}
