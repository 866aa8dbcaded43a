/** The sound effects. */

import { struck } from "./instruments.js";
import { phrase } from "./notation.js";
import { delayed } from "./synthesiser.js";

/** @import { Tone } from "./synthesiser.js" */
/** @typedef {keyof typeof EFFECTS} EffectName */

/**
 * A blow: a low thud under a slap.
 * @param {number} thud Its pitch.
 * @param {number} slap The middle of its noise.
 * @param {number} seconds
 * @param {number} volume
 * @returns {Tone[]}
 */
function blow(thud, slap, seconds, volume) {
  return [
    { ...struck("sine", thud, seconds, volume), to: thud / 4 },
    { ...struck("triangle", 2 * thud, seconds / 2, volume / 3), to: thud / 2 },
    { ...struck("noise", slap, 0.6 * seconds, volume), to: slap / 4 },
  ];
}

/** A bell's overtones are not whole multiples of its pitch. */
const BELL = [
  struck("sine", 830, 1.5, 0.22),
  struck("sine", 836, 1.2, 0.08),
  struck("sine", 1985, 0.9, 0.1),
  struck("sine", 3220, 0.5, 0.06),
  struck("noise", 4000, 0.03, 0.2),
];

/** @satisfies {Record<string, Tone[]>} */
export const EFFECTS = {
  swing: [
    { wave: "noise", from: 450, to: 2600, seconds: 0.22, volume: 0.5, attack: 0.06 },
    { wave: "sine", from: 140, to: 260, seconds: 0.16, volume: 0.06, attack: 0.05 },
  ],
  warn: [
    { wave: "triangle", from: 330, to: 660, seconds: 0.3, volume: 0.18, attack: 0.02, hold: 0.14 },
    { wave: "sine", from: 495, to: 990, seconds: 0.3, volume: 0.08, attack: 0.02, hold: 0.14 },
  ],
  hit: blow(240, 3000, 0.22, 0.55),
  heavy_hit: [...blow(180, 2200, 0.45, 0.62), ...delayed([struck("noise", 700, 0.35, 0.5)], 0.03)],
  block: [
    { ...struck("triangle", 760, 0.09, 0.35), to: 560 },
    struck("sine", 1340, 0.12, 0.14),
    struck("noise", 4200, 0.05, 0.35),
  ],
  hurt: [...blow(150, 1300, 0.3, 0.42), { ...struck("sawtooth", 190, 0.36, 0.4), to: 80, cutoff: 1600 }],
  knock_down: [...blow(140, 1200, 0.55, 0.6), ...delayed(blow(120, 900, 0.35, 0.32), 0.19)],
  bell: [...BELL, ...delayed(BELL, 0.2)],
  beep: [{ ...struck("sine", 660, 0.28, 0.25), hold: 0.06 }, struck("sine", 1320, 0.12, 0.07)],
  win: delayed(
    [
      ...phrase("brass", 0.12, "G4 C5 E5 G5 - E5 C5+E5+G5 - - - - -", 1.1),
      ...phrase("taiko", 0.12, "o..o..x", 0.8),
    ],
    0.5, // The bell rings first.
  ),
  loss: delayed(phrase("flute", 0.24, "E5 D5 C5 E4+A4 - -", 1.2), 0.5),
  draw: delayed(phrase("flute", 0.24, "G4 C5 G4+D5 - -", 1.2), 0.5),

  pad: [...blow(300, 3600, 0.18, 0.48), struck("sine", 1319, 0.3, 0.14)],
  pad_off: blow(220, 1300, 0.2, 0.5),
  miss: [{ wave: "triangle", from: 392, to: 262, seconds: 0.26, volume: 0.18, attack: 0.02, hold: 0.05 }],
  run: phrase("steelPan", 0.07, "A4 C5 E5 A5 E6"),

  next: phrase("marimba", 0.1, "A5"),
  choose: phrase("marimba", 0.08, "E5 B5", 1.2),
  done: phrase("chime", 0.1, "C5 G5", 1.1),
  reward: [
    ...phrase("chime", 0.11, "C5 E5 G5 C6 . G5 C6+E6", 0.8),
    ...phrase("brass", 0.11, "C4+G4 - - F4+A4 - - E4+G4+C5 - - - - - -", 0.7),
  ],
};

/** @type {Partial<Record<EffectName, Tone[]>>} All that a plain study plays. They are part of its conditions. */
export const PLAIN_EFFECTS = {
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
PLAIN_EFFECTS.heavy_hit = PLAIN_EFFECTS.hit;
PLAIN_EFFECTS.done = PLAIN_EFFECTS.beep;
