/** The music. Each melody has three lines of four bars, over an accompaniment that repeats with each line. */

import { part } from "./notation.js";

/** @import { Part } from "./notation.js" */
/** @typedef {{beatsPerMinute: number, parts: Part[]}} Theme */

const ONE_A_BAR = 1 / 4;

/** @type {Record<string, Theme>} One for each stage, and "calm" for the time between fights. */
export const THEMES = {
  // D minor pentatonic, on koto and taiko
  dojo: {
    beatsPerMinute: 112,
    parts: [
      part(
        "koto",
        2,
        `D4 . F4 G4 A4 . . C5 | A4 . G4 F4 G4 . . . | F4 . G4 A4 C5 . D5 C5 | A4 . . G4 A4 . . . |
         D5 . C5 A4 D5 . . F5 | G5 . F5 D5 C5 . . . | A4 C5 D5 . C5 A4 G4 F4 | D4 . . C4 D4 . . . |
         A4 A4 . D5 . . A4 . | G4 G4 . C5 . . G4 . | F4 G4 A4 C5 D5 . F5 . | D5 . . . A4 . C5 .`,
      ),
      part("strings", ONE_A_BAR, "D3+A3+F4 | C3+G3+E4 | F3+A3+C4 | D3+A3+D4"),
      part("bass", 2, "D2 - . D2 . . A2 . | C2 - . C2 . . G2 . | F2 - . F2 . . C3 . | D2 - . D2 . . C2 ."),
      part("taiko", 4, "x... ..o. x... .... | x... ..o. x.o. x.oo"),
      part("woodblock", 4, ".... x... .... x..o"),
    ],
  },
  // G major, light, on flute over a koto's broken chords
  garden: {
    beatsPerMinute: 100,
    parts: [
      part(
        "flute",
        2,
        `B4 - D5 - E5 - - D5 | B4 - - A4 G4 - - . | E4 - G4 - A4 - B4 G4 | A4 - - - - - . . |
         B4 - D5 - G5 - - E5 | E5 - D5 B4 E5 - - . | G5 - E5 - D5 - B4 G4 | A4 - - - D5 - - . |
         D5 - - - - - . . | . . B4 D5 E5 - - . | E5 - - - G5 - E5 - | D5 - - - A4 - - .`,
      ),
      part(
        "koto",
        2,
        "G3 D4 G4 D4 B3 D4 G4 . | E3 B3 E4 B3 G3 B3 E4 . | C3 G3 E4 G3 C4 G3 E4 . | D3 A3 D4 A3 E4 A3 D4 .",
        0.5,
      ),
      part("bass", 1, "G2 - . D2 | E2 - . B2 | C2 - . G2 | D2 - . A2", 0.9),
      part("kick", 2, "x. .o x. ..", 0.7),
      part("shaker", 2, "ox"),
      part("woodblock", 1, ". o . o"),
    ],
  },
  // C major, with a calypso's rhythm
  beach: {
    beatsPerMinute: 116,
    parts: [
      part(
        "steelPan",
        2,
        `E5 . G5 E5 . C5 . D5 | F5 . A5 F5 . C5 . . | D5 . G5 D5 . B4 C5 D5 | E5 . . C5 . . G4 . |
         C5 E5 . G5 . G5 A5 G5 | A5 . F5 . C5 . A4 . | B4 D5 . G5 . F5 E5 D5 | C5 . . . . . . . |
         G4 . . C5 . . E5 . | A4 . . C5 . . F5 . | G5 G5 . F5 . D5 . B4 | C5 . E5 . C5 . . .`,
      ),
      part(
        "organ",
        2,
        ". E4+G4 . E4+G4 .... | . F4+A4 . F4+A4 .... | . D4+G4 . D4+G4 .... | . E4+G4 . E4+G4 ....",
      ),
      part("bass", 2, "C2 - . E2 - . G2 . | F2 - . A2 - . C3 . | G2 - . B2 - . D3 . | C3 - . G2 - . C2 ."),
      part("kick", 1, "x o x o", 0.8),
      part("conga", 4, "...x ..x. ...x ..xo"),
      part("shaker", 4, "x.oo"),
    ],
  },
  // E minor pentatonic, sparse and watchful
  bamboo: {
    beatsPerMinute: 104,
    parts: [
      part(
        "flute",
        2,
        `E5 - - - - - D5 B4 | D5 - B4 - - - . . | A4 - - B4 G4 - E4 - | B4 - - - - - . . |
         E5 - - - G5 - A5 - | B5 - - A5 G5 - E5 - | D5 - E5 - A4 - - G4 | E4 - - - - - . . |
         . . . . B4 D5 E5 . | . . . . G5 E5 D5 . | . . . . A4 B4 D5 - | B4 - - - - - . .`,
      ),
      part(
        "marimba",
        2,
        "E3 . B3 E4 . B3 D4 . | E3 . B3 E4 . B3 G4 . | A3 . E4 A3 . E4 D4 . | B3 . E4 B3 . A3 G3 .",
        0.7,
      ),
      part("bass", 1, "E2 - - . | E2 - - . | A2 - - . | B2 - - .", 0.7),
      part("taiko", 2, "x. .. .o .. | x. .. .o o.", 0.9),
      part("woodblock", 4, "..o. x..o ..o. x..."),
    ],
  },
  // A minor, a brass band's march into the hall
  ring: {
    beatsPerMinute: 132,
    parts: [
      part(
        "brass",
        2,
        `A4 - . A4 E5 - - . | F5 - E5 - C5 - A4 - | G4 - . G4 D5 - - . | E5 - D5 - B4 - G#4 - |
         A4 . C5 . E5 . A5 - | A5 - - G5 F5 - C5 - | D5 . G5 . B4 - C5 D5 | E5 - - - - - . . |
         C5+E5 . . C5+E5 . . . . | C5+F5 . . C5+F5 . . . . | B4+D5 . . B4+D5 . . G5 - | E5 - - - B4 - G#4 -`,
      ),
      part("strings", ONE_A_BAR, "A3+C4+E4 | A3+C4+F4 | G3+B3+D4 | G#3+B3+E4"),
      part(
        "bass",
        2,
        "A2 A2 . A2 A2 . E2 G2 | F2 F2 . F2 F2 . C2 F2 | G2 G2 . G2 G2 . D2 G2 | E2 E2 . E2 E2 . B2 E2",
      ),
      part("kick", 2, "x. .. xo ..", 0.9),
      part("snare", 4, ".... x... .... x... | .... x... .... x.oo"),
      part("hiHat", 2, "xo"),
    ],
  },
  // F major pentatonic, quick and busy
  market: {
    beatsPerMinute: 124,
    parts: [
      part(
        "koto",
        2,
        `C5 D5 F5 . F5 G5 A5 . | A5 G5 F5 D5 F5 . D5 . | G5 . G5 F5 D5 . F5 D5 | C5 . G4 A4 C5 . . . |
         A5 . C6 A5 G5 . F5 G5 | A5 . F5 . D5 C5 D5 . | F5 D5 G5 F5 D5 . C5 A4 | G4 . C5 . G4 A4 C5 . |
         F5 . . C5 F5 . . . | D5 . . A4 D5 . . . | G4 A4 C5 D5 F5 G5 F5 D5 | C5 . C6 . C5 . . .`,
      ),
      part("marimba", 1, ". A3+C4 . A3+F4 | . A3+D4 . A3+F4 | . Bb3+D4 . Bb3+G4 | . G3+C4 . G3+E4", 0.55),
      part(
        "bass",
        2,
        "F2 . . F2 C3 . F2 . | D2 . . D2 A2 . D2 . | G2 . . G2 D3 . G2 . | C2 . . C2 G2 . C3 .",
      ),
      part("kick", 1, "x . x .", 0.9),
      part("woodblock", 4, "..o. x.oo ..o. x..."),
      part("hiHat", 2, ".x"),
    ],
  },
  // C minor, on synthesisers
  rooftop: {
    beatsPerMinute: 120,
    parts: [
      part(
        "synth",
        2,
        `G4 - - C5 - - Eb5 - | Eb5 - - C5 - - Ab4 - | Bb4 - - Eb5 - - G5 - | F5 - - - D5 - - . |
         G5 - - F5 Eb5 - C5 - | C5 - Eb5 - Ab5 - - G5 | G5 - - F5 Eb5 - Bb4 - | D5 - - - - - . . |
         C5 . G4 . C5 D5 Eb5 . | C5 . Ab4 . C5 D5 Eb5 . | Bb4 . G4 . Bb4 Eb5 G5 . | F5 - D5 - Bb4 - - .`,
      ),
      part("strings", ONE_A_BAR, "G3+C4+Eb4 | Ab3+C4+Eb4 | G3+Bb3+Eb4 | F3+Bb3+D4"),
      part(
        "bass",
        2,
        ". C2 C3 C2 . C2 C3 C2 | . Ab2 Ab2 Eb2 . Ab2 Ab2 Eb2 | . Eb2 Eb3 Eb2 . Eb2 Eb3 Eb2 | . Bb2 Bb2 F2 . Bb2 Bb2 F2",
      ),
      part("kick", 1, "x", 0.8),
      part("snare", 1, ". x", 0.8),
      part("hiHat", 4, "o.x."),
    ],
  },
  // B minor, steady
  dusk: {
    beatsPerMinute: 108,
    parts: [
      part(
        "marimba",
        2,
        `F#5 . D5 . B4 . D5 F#5 | G5 . D5 . B4 . . . | A4 . D5 . F#5 . A5 F#5 | E5 . C#5 . A4 . . . |
         B4 D5 F#5 B5 . A5 F#5 . | G5 . . F#5 D5 . B4 . | A5 . F#5 . D5 E5 F#5 . | E5 . . . C#5 . . . |
         D5 . . B4 . . F#4 . | D5 . . B4 . . G4 . | D5 . . F#5 . . A5 . | E5 . C#5 . E5 . A4 .`,
      ),
      part("strings", ONE_A_BAR, "F#3+B3+D4 | G3+B3+D4 | F#3+A3+D4 | E3+A3+C#4"),
      part("bass", 2, "B2 - . B2 . . F#2 . | G2 - . G2 . . D2 . | D2 - . D2 . . A2 . | A2 - . A2 . . E2 ."),
      part("kick", 2, "x. .o x. ..", 0.9),
      part("snare", 1, ". o"),
      part("hiHat", 2, "ox"),
    ],
  },
  // F major, slow and without drums
  calm: {
    beatsPerMinute: 72,
    parts: [
      part(
        "chime",
        1,
        `A4 . C5 . | E5 . C5 . | D5 . F5 D5 | C5 . . . |
         F5 . E5 C5 | A4 . C5 E5 | D5 . Bb4 A4 | G4 . . . |
         C5 . . A4 | E5 . . . | F5 . D5 . | E5 . G4 .`,
        0.8,
      ),
      part("marimba", 1, "F3 C4 F4 C4 | A3 C4 E4 C4 | Bb3 D4 F4 D4 | G3 C4 E4 C4", 0.4),
      part("strings", ONE_A_BAR, "F2+C3+A3 | A2+E3+C4 | Bb2+F3+D4 | C3+G3+E4"),
    ],
  },
};

/** Pad work's metronome. It counts as an effect, so that the beat is still heard with the music off. */
export const PAD_CLICK = [part("woodblock", 1, "x o o o", 3)];

/** Pad work's drums and bass. A kick marks every beat, and there is no melody to talk over the calls. */
export const PAD_RHYTHM = [
  part("kick", 1, "x", 1.1),
  part("snare", 1, ". x", 1.3),
  part("hiHat", 2, ".x", 1.5),
  part(
    "bass",
    2,
    "A2 . A2 . A2 . G2 A2 | A2 . A2 . C3 . A2 G2 | F2 . F2 . F2 . E2 F2 | G2 . G2 . G2 . E2 G2",
    1.2,
  ),
];
