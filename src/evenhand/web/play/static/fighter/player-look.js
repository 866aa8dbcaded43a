/** How the player's fighter looks. Its sleeves, trousers, gloves and shoes take the colours of left and right. */

import { COLOURS, cssColour } from "../../../server/static/canvas.js";

/** @import { Look } from "../../../messages.js" */

const BELTS = ["white", "yellow", "orange", "green", "blue", "purple", "brown", "black"];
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
const LOOKS = new Map(BELTS.map((name) => [name, { ...PLAYER, belt: cssColour(`${name}-belt`) }]));

/**
 * @param {string} belt
 * @returns {Look}
 */
export function playerLook(belt = "white") {
  const look = LOOKS.get(belt);
  if (!look) throw new RangeError(`There is no ${belt} belt.`);
  return look;
}
