/** How loud the effects, the music and the voice are. The browser remembers the levels. */

/** @typedef {"effects" | "music" | "voice"} Channel */

/** @type {readonly Channel[]} */
export const CHANNELS = ["effects", "music", "voice"];
export const MAX_LEVEL = 5; // Few levels, since without hands each step takes a gesture.
const DEFAULT_LEVELS = { effects: 4, music: 3, voice: 5 };
const STORAGE_KEY = "evenhand_volumes";
const LOUDNESS_EXPONENT = 1.6; // Equal steps of amplitude would all sound alike near the top.
const DUCKED_GAIN = 0.35;

/** Sends "change" whenever a gain may have changed. */
class Volumes extends EventTarget {
  #levels = storedLevels();
  #isPlain = false;
  #isDucked = false;

  constructor() {
    super();
    addEventListener("storage", () => {
      this.#levels = storedLevels();
      this.#announce();
    });
  }

  /** A plain study has its own effects at a fixed volume, and neither music nor voice. */
  get isPlain() {
    return this.#isPlain;
  }

  set isPlain(isPlain) {
    if (isPlain === this.#isPlain) return;
    this.#isPlain = isPlain;
    this.#announce();
  }

  /** @param {boolean} isDucked The music is turned down while the voice speaks. */
  duck(isDucked) {
    if (isDucked === this.#isDucked) return;
    this.#isDucked = isDucked;
    this.#announce();
  }

  /** @param {Channel} channel */
  level(channel) {
    return this.#levels[channel];
  }

  /**
   * @param {Channel} channel
   * @param {number} level
   */
  setLevel(channel, level) {
    this.#levels[channel] = Math.min(Math.max(level, 0), MAX_LEVEL);
    this.#announce();
    try {
      localStorage.setItem(STORAGE_KEY, JSON.stringify(this.#levels));
    } catch {
      // The browser refuses storage, so the level lasts as long as the page.
    }
  }

  /**
   * From 0 to 1.
   * @param {Channel} channel
   */
  gain(channel) {
    if (this.#isPlain) return 0;
    const gain = (this.#levels[channel] / MAX_LEVEL) ** LOUDNESS_EXPONENT;
    return channel === "music" && this.#isDucked ? gain * DUCKED_GAIN : gain;
  }

  #announce() {
    this.dispatchEvent(new Event("change"));
  }
}

/** @returns {Record<Channel, number>} */
function storedLevels() {
  const levels = { ...DEFAULT_LEVELS };
  try {
    const stored = JSON.parse(localStorage.getItem(STORAGE_KEY) ?? "{}");
    for (const channel of CHANNELS) {
      const level = stored[channel];
      if (Number.isInteger(level) && level >= 0 && level <= MAX_LEVEL) levels[channel] = level;
    }
  } catch {
    // Storage is refused or damaged, so the defaults hold.
  }
  return levels;
}

export const volumes = new Volumes();
