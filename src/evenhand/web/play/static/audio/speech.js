/** Spoken prompts. Only a voice on this computer is used, since any other would send the words to a server. */

import { language } from "../../../server/static/translation.js";
import { volumes } from "./volumes.js";

const REPEAT_MS = 6000;
const STALE_MS = 4000; // A sentence that has waited this long is no longer worth saying.
const AFTER_CANCEL_MS = 50; // Chrome has been reported to drop a sentence that directly follows a cancel.
const LONGEST_MS = 30000; // Browsers do not always report the end of a sentence.
const CANTONESE = /^zh-(hk|mo|yue)/; // The Chinese text is Mandarin.

/** @type {SpeechSynthesis | undefined} */
const synthesis = globalThis.speechSynthesis;
/** @type {SpeechSynthesisVoice | undefined} */
let voice;
/** @type {SpeechSynthesisUtterance | null} */
let speaking = null;
/** @type {{text: string, since: number} | null} Only the newest sentence waits. */
let waiting = null;
/** @type {Map<string, number>} When each recent sentence began. */
const spokenAt = new Map();
let lastSpoken = "";
let timer = 0;

/**
 * Say a sentence after the one that is being spoken. One that was said in the last few seconds is left out.
 * @param {string} text In the page's language.
 * @param {{interrupt?: boolean, repeat?: boolean}} options With `interrupt` it cuts the present sentence short,
 *   and is left out only if it was also the last one. With `repeat` it is never left out.
 */
export function speak(text, { interrupt = false, repeat = false } = {}) {
  const mayRepeat = repeat || (interrupt && text !== lastSpoken);
  if (!text || !canSpeak() || (!mayRepeat && isRecent(text))) return;
  if (interrupt && speaking) stopSpeaking();
  waiting = { text, since: performance.now() };
  if (!timer) speakNext();
}

export function stopSpeaking() {
  waiting = null;
  if (!speaking) return;
  speaking = null;
  synthesis?.cancel();
  goOnAfter(AFTER_CANCEL_MS, speakNext);
}

/** @param {(hasVoice: boolean) => void} listener It is called now, and whenever the browser's voices change. */
export function watchVoice(listener) {
  listener(Boolean(voice));
  synthesis?.addEventListener("voiceschanged", () => listener(Boolean(voice)));
}

function canSpeak() {
  return !document.hidden && volumes.gain("voice") > 0;
}

/** @param {string} text */
function isRecent(text) {
  for (const [earlier, at] of spokenAt) if (performance.now() - at > REPEAT_MS) spokenAt.delete(earlier);
  return spokenAt.has(text) || speaking?.text === text;
}

/** With no voice yet, the sentence keeps waiting: browsers list their voices some time after a page loads. */
function speakNext() {
  clearTimeout(timer);
  timer = 0;
  speaking = null;
  if (voice && waiting) {
    const { text, since } = waiting;
    waiting = null;
    if (performance.now() - since < STALE_MS) utter(text, voice);
  }
  volumes.duck(Boolean(speaking));
}

/**
 * @param {string} text
 * @param {SpeechSynthesisVoice} voice
 */
function utter(text, voice) {
  const utterance = new SpeechSynthesisUtterance(text);
  Object.assign(utterance, { voice, lang: voice.lang, volume: volumes.gain("voice") });
  utterance.onend = utterance.onerror = () => speaking === utterance && speakNext();
  speaking = utterance;
  lastSpoken = text;
  spokenAt.set(text, performance.now());
  goOnAfter(LONGEST_MS, stopSpeaking);
  synthesis?.speak(utterance);
}

/**
 * @param {number} milliseconds
 * @param {() => void} action
 */
function goOnAfter(milliseconds, action) {
  clearTimeout(timer);
  timer = setTimeout(action, milliseconds);
}

/** Of the local voices in the page's language: the system's default, else one of the user's region, else any. */
function chooseVoice() {
  const local = (synthesis?.getVoices() ?? []).filter(
    (each) => each.localService && tagOf(each).split("-")[0] === language && !CANTONESE.test(tagOf(each)),
  );
  voice =
    local.find((each) => each.default) ??
    local.find((each) => tagOf(each) === navigator.language.toLowerCase()) ??
    local[0];
  if (!timer) speakNext();
}

/**
 * Some systems write en_GB for en-GB.
 * @param {SpeechSynthesisVoice} voice
 */
function tagOf({ lang }) {
  return lang.toLowerCase().replaceAll("_", "-");
}

function stopIfSilenced() {
  if (!canSpeak()) stopSpeaking();
}

chooseVoice();
synthesis?.addEventListener("voiceschanged", chooseVoice);
volumes.addEventListener("change", stopIfSilenced);
document.addEventListener("visibilitychange", stopIfSilenced);
addEventListener("pagehide", stopSpeaking);
