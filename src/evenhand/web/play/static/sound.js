/** Sound effects, made on the spot from tones and noise. */

/** @typedef {{wave: OscillatorType | "noise", from: number, to: number, seconds: number, volume: number}} Voice */

/** @satisfies {Record<string, Voice[]>} Frequencies are in hertz. */
const SOUNDS = {
  swing: [{ wave: "noise", from: 500, to: 2200, seconds: 0.16, volume: 0.25 }],
  warn: [{ wave: "triangle", from: 300, to: 520, seconds: 0.2, volume: 0.15 }],
  hit: [
    { wave: "sine", from: 220, to: 55, seconds: 0.2, volume: 0.7 },
    { wave: "noise", from: 2500, to: 600, seconds: 0.12, volume: 0.6 },
  ],
  hurt: [
    { wave: "sawtooth", from: 130, to: 45, seconds: 0.25, volume: 0.35 },
    { wave: "noise", from: 700, to: 200, seconds: 0.15, volume: 0.6 },
  ],
  block: [{ wave: "square", from: 950, to: 620, seconds: 0.08, volume: 0.15 }],
  beep: [{ wave: "sine", from: 660, to: 660, seconds: 0.18, volume: 0.3 }],
  bell: [
    { wave: "sine", from: 880, to: 875, seconds: 1.3, volume: 0.35 },
    { wave: "sine", from: 2370, to: 2360, seconds: 0.7, volume: 0.12 },
  ],
};
const SILENCE = 0.001; // An exponential fade cannot reach 0.

export class Sound {
  on = true;
  /** @type {AudioContext | null} */
  #audio = null;

  /** Browsers allow sound only after a click or a key, so call this from one. */
  wake() {
    this.#audio ??= new AudioContext();
    this.#audio.resume();
  }

  /** @param {keyof typeof SOUNDS} name */
  play(name) {
    if (!this.on || this.#audio?.state !== "running") return;
    for (const voice of SOUNDS[name]) sing(this.#audio, voice);
  }
}

/**
 * @param {AudioContext} audio
 * @param {Voice} voice
 */
function sing(audio, { wave, from, to, seconds, volume }) {
  const [start, end] = [audio.currentTime, audio.currentTime + seconds];
  const source = wave === "noise" ? noise(audio, seconds) : new OscillatorNode(audio, { type: wave });
  const pitched =
    source instanceof OscillatorNode ? source : new BiquadFilterNode(audio, { type: "bandpass" });
  if (pitched !== source) source.connect(pitched);
  pitched.frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, end);
  const fade = new GainNode(audio);
  fade.gain.setValueAtTime(volume, start).exponentialRampToValueAtTime(SILENCE, end);
  pitched.connect(fade).connect(audio.destination);
  source.start(start);
  source.stop(end);
}

/**
 * @param {AudioContext} audio
 * @param {number} seconds
 */
function noise(audio, seconds) {
  const buffer = audio.createBuffer(1, seconds * audio.sampleRate, audio.sampleRate);
  buffer.getChannelData(0).set(Float32Array.from({ length: buffer.length }, () => 2 * Math.random() - 1));
  return new AudioBufferSourceNode(audio, { buffer });
}
