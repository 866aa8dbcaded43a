/** The demonstration's captions. They share the round equally, and follow the replay viewer's slider. */

import { byId, byIdAs } from "../../server/static/dom.js";

const slider = byIdAs("replay-place", HTMLInputElement);
const captions = [...byId("captions").querySelectorAll("p")];

function showCaption() {
  requestAnimationFrame(showCaption);
  const current = Math.floor((captions.length * slider.valueAsNumber) / (Number(slider.max) + 1));
  for (const [index, caption] of captions.entries()) caption.toggleAttribute("hidden", index !== current);
}

document.querySelector("main")?.append(byId("demonstration"));
requestAnimationFrame(showCaption);
