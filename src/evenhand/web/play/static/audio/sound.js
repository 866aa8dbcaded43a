/** Plays the sound effects and the music, which are made on the spot from tones and noise. */

import { Mixer } from "./mixer.js";
import { phrase, tonesOfBeat } from "./notation.js";
import { Sequencer } from "./sequencer.js";
import { EFFECTS, PLAIN_EFFECTS } from "./sound-effects.js";
import { playTones } from "./synthesiser.js";
import { PAD_CLICK, PAD_RHYTHM, THEMES } from "./themes.js";
import { volumes } from "./volumes.js";

/** @import { EffectName } from "./sound-effects.js" */
/** @import { Tone } from "./synthesiser.js" */
/** @import { Theme } from "./themes.js" */

const MUSIC_SAMPLE = [...phrase("koto", 0.14, "D4 F4 G4 A4"), ...phrase("bass", 0.14, "D2 - - D2")];

export class Sound {
  /** A plain study has this switch in place of the volumes. */
  on = true;
  /** @type {AudioContext | null} */
  #audio = null;
  /** @type {Mixer | null} */
  #mixer = null;
  /** @type {Theme | null} What should be playing, if it can be heard. */
  #theme = null;
  /** @type {Sequencer | null} */
  #sequencer = null;

  constructor() {
    document.addEventListener("visibilitychange", () => this.#updateMusic());
    volumes.addEventListener("change", () => this.#updateMusic());
  }

  /** Browsers allow sound only after a click or a key, so call this from one. */
  wake() {
    if (!this.#audio) {
      this.#audio = new AudioContext();
      this.#mixer = new Mixer(this.#audio);
      this.#audio.addEventListener("statechange", () => this.#updateMusic());
    }
    this.#audio.resume();
  }

  /** @param {EffectName} name */
  play(name) {
    if (!volumes.isPlain) this.#playOn("effects", EFFECTS[name]);
    else if (this.on && this.#audio?.state === "running")
      playTones(PLAIN_EFFECTS[name] ?? [], this.#audio.destination);
  }

  /**
   * Play one beat of pad work's drums and bass, now.
   * @param {number} number A bar begins at each multiple of four.
   * @param {number} secondsPerBeat
   */
  beat(number, secondsPerBeat) {
    this.#playOn("effects", tonesOfBeat(PAD_CLICK, number, secondsPerBeat));
    this.#playOn("music", tonesOfBeat(PAD_RHYTHM, number, secondsPerBeat));
  }

  /** @param {string} name A stage's, or "calm". A theme that is already playing goes on. */
  playMusic(name) {
    this.#theme = THEMES[name] ?? THEMES.dusk;
    this.#updateMusic();
  }

  stopMusic() {
    this.#theme = null;
    this.#updateMusic();
  }

  /** A few notes by which to judge the volume, unless music is playing anyway. */
  sampleMusic() {
    if (!this.#sequencer) this.#playOn("music", MUSIC_SAMPLE);
  }

  /**
   * @param {"effects" | "music"} channel
   * @param {Tone[]} tones
   */
  #playOn(channel, tones) {
    const output = this.#audibleOutput(channel);
    if (output) playTones(tones, output);
  }

  /** @param {"effects" | "music"} channel */
  #audibleOutput(channel) {
    const isAudible = this.#audio?.state === "running" && !document.hidden && volumes.gain(channel) > 0;
    return isAudible ? this.#mixer?.[channel] : undefined;
  }

  #updateMusic() {
    const output = this.#audibleOutput("music");
    if (output && this.#sequencer?.theme === this.#theme) return;
    this.#sequencer?.stop();
    this.#sequencer = output && this.#theme ? new Sequencer(this.#theme, output) : null;
  }
}
