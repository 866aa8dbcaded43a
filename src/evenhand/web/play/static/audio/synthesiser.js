/** Tones and noise, of which every effect and every note is made. */

/**
 * @typedef {object} Tone Frequencies are in hertz, and times in seconds.
 * @property {OscillatorType | "noise"} wave
 * @property {number} from The pitch, or the middle of the band of noise.
 * @property {number} [to] Where the pitch has slid to by the end.
 * @property {number} seconds
 * @property {number} volume
 * @property {number} [delay]
 * @property {number} [attack] How long it takes to reach its volume.
 * @property {number} [hold] How long it stays there, before it fades.
 * @property {number} [cutoff] Overtones above this are softened.
 */

const SILENCE = 0.001; // An exponential fade cannot reach 0.
const NOISE_SECONDS = 2;
/** @type {WeakMap<BaseAudioContext, AudioBuffer>} */
const noises = new WeakMap();

/**
 * @param {Tone[]} tones
 * @param {AudioNode} output
 * @param {number} at On the clock of the output's context.
 */
export function playTones(tones, output, at = output.context.currentTime) {
  for (const tone of tones) playTone(tone, output, at + (tone.delay ?? 0));
}

/**
 * @param {Tone[]} tones
 * @param {number} seconds
 * @returns {Tone[]}
 */
export function delayed(tones, seconds) {
  return tones.map((tone) => ({ ...tone, delay: (tone.delay ?? 0) + seconds }));
}

/**
 * @param {Tone[]} tones
 * @param {number} gain
 * @returns {Tone[]}
 */
export function amplified(tones, gain) {
  return tones.map((tone) => ({ ...tone, volume: tone.volume * gain }));
}

/**
 * @param {Tone} tone
 * @param {AudioNode} output
 * @param {number} start
 */
function playTone(tone, output, start) {
  const { wave, from, to, seconds, cutoff } = tone;
  const audio = output.context;
  const source = wave === "noise" ? noise(audio) : new OscillatorNode(audio, { type: wave, frequency: from });
  const pitched =
    source instanceof OscillatorNode
      ? source
      : new BiquadFilterNode(audio, { type: "bandpass", frequency: from });
  if (pitched !== source) source.connect(pitched);
  if (to) pitched.frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, start + seconds);
  const filtered = cutoff ? pitched.connect(new BiquadFilterNode(audio, { frequency: cutoff })) : pitched;
  filtered.connect(envelope(audio, tone, start)).connect(output);
  source.start(start);
  source.stop(start + seconds);
}

/**
 * @param {BaseAudioContext} audio
 * @param {Tone} tone
 * @param {number} start
 */
function envelope(audio, { seconds, volume, attack = 0, hold = 0 }, start) {
  const node = new GainNode(audio, { gain: 0 });
  if (attack) node.gain.setValueAtTime(0, start).linearRampToValueAtTime(volume, start + attack);
  node.gain.setValueAtTime(volume, start + attack + hold);
  node.gain.exponentialRampToValueAtTime(SILENCE, start + seconds);
  return node;
}

/** @param {BaseAudioContext} audio */
function noise(audio) {
  let buffer = noises.get(audio);
  if (!buffer) {
    buffer = audio.createBuffer(1, NOISE_SECONDS * audio.sampleRate, audio.sampleRate);
    const samples = buffer.getChannelData(0);
    for (let index = 0; index < samples.length; index++) samples[index] = 2 * Math.random() - 1;
    noises.set(audio, buffer);
  }
  return new AudioBufferSourceNode(audio, { buffer, loop: true });
}
