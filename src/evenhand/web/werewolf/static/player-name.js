/** The setup's name box. Only a name that was typed afresh may create a player, who may have been deleted. */

import { byIdAs } from "../../server/static/dom.js";

const CHOSEN_KEY = "player"; // whom this tab has chosen in the fighting game's menu
const PLAYED_KEY = "werewolf-player"; // what was in the box when this tab last began a game
const box = byIdAs("player", HTMLInputElement);
let isTyped = false;
let isOffered = false;
/** @type {string | null} The name for which a game has been asked, until that game begins. */
let asked = null;

box.addEventListener("input", () => {
  isTyped = true;
});

export function offerName() {
  if (!isOffered && !isTyped) box.value ||= sessionStorage.getItem(CHOSEN_KEY) ?? "";
  isOffered = true;
}

/** @returns {{player: string, adds: boolean}} */
export function submitName() {
  asked = box.value;
  const isKnown = [CHOSEN_KEY, PLAYED_KEY].some((key) => sessionStorage.getItem(key) === asked);
  return { player: asked, adds: isTyped || !isKnown };
}

/** A game has begun, so its player now exists. */
export function rememberName() {
  if (asked === null) return;
  sessionStorage.setItem(PLAYED_KEY, asked);
  asked = null;
  isTyped = false;
}

/** The player has been deleted. */
export function clearName() {
  sessionStorage.removeItem(PLAYED_KEY);
  asked = null;
  box.value = "";
}
