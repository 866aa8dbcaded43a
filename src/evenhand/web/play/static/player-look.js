/** How the player's fighter looks. Its sleeves, trousers, gloves and shoes take the colours of left and right. */

import { COLOURS } from "../../server/static/canvas.js";

/** @import { Look } from "../../messages.js" */

/** @type {Record<string, string>} */
export const BELT_COLOURS = {
  white: "#ffffff",
  yellow: "#ffdc2e",
  orange: "#f5761a",
  green: "#25b35a",
  blue: "#2a62e0",
  purple: "#8d3fd6",
  brown: "#7d4a26",
  black: "#221d2e",
};
const CLOTH = "#f6f3ff";

/** @type {Omit<Look, "belt">} */
const PLAYER = {
  stage: "dojo",
  stance: "boxer",
  wind_up: "plain",
  build: { height: 1, shoulders: 0.98, waist: 0.98, limbs: 1 },
  face: { skin: "#dca06e", jaw: "round", beard: "none", details: [] },
  hair: { style: "tousled", colour: "#5a3a30" },
  headgear: { style: "headband", colour: COLOURS.good },
  top: { style: "gi", colour: CLOTH },
  legwear: { style: "narrow", colour: CLOTH },
  gloves: { style: "boxing", colour: CLOTH },
  footwear: { style: "shoes", colour: CLOTH },
  trim: "#d9d3ee",
};
const LOOKS = new Map(Object.entries(BELT_COLOURS).map(([name, belt]) => [name, { ...PLAYER, belt }]));

/**
 * @param {string} belt
 * @returns {Look}
 */
export function playerLook(belt = "white") {
  const look = LOOKS.get(belt);
  if (!look) throw new RangeError(`There is no ${belt} belt.`);
  return look;
}
