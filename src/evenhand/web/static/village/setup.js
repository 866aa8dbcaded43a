/** The form that starts a game, and the tutorial. */

import { byId, say, typed } from "../dom.js";
import { chosen, offer, reveal } from "../parts.js";

/** @import { Send, Village } from "./protocol.js" */

const CONDITIONS = ["natural", "dominance", "non-dominance", "custom"];
const LESSONS = 5;
const tutorial = typed("tutorial", HTMLDialogElement);
let lesson = 1;
let teaches = false;

/** @param {Village} village */
export function showSetup({ words, roles, villages, fixed, study }) {
  teaches = study ? study.teaches : !localStorage.getItem("werewolf-taught");
  const sizes = Object.keys(villages).map((size) => /** @type {[string, string]} */ ([size, size]));
  const size = offer("size", sizes, "7");
  offer("role", [
    ["", words.any_role],
    ...villages[size].map((role) => /** @type {[string, string]} */ ([role, roles[role]])),
  ]);
  const condition = offer(
    "condition",
    CONDITIONS.map((name) => [name, words[name]]),
  );
  for (const label of document.querySelectorAll("label[data-setting]"))
    if (label instanceof HTMLElement) label.hidden = fixed.includes(label.dataset.setting ?? "");
  reveal({ "rate-box": condition === "custom", next: lesson < LESSONS });
  say("lesson-title", `${words.tutorial} (${lesson}/${LESSONS})`);
  say("lesson", words[`lesson_${lesson}`]);
}

/**
 * The tutorial comes before a browser's first game, or a participant's.
 * @param {Send} send
 * @param {() => void} refresh
 */
export function bindSetup(send, refresh) {
  const teach = () => {
    lesson = 1;
    refresh();
    tutorial.showModal();
  };
  const start = () => {
    const rates = {
      natural: null,
      dominance: 1,
      "non-dominance": 0,
      custom: typed("rate", HTMLInputElement).valueAsNumber,
    };
    const rate = rates[/** @type {keyof typeof rates} */ (chosen("condition"))];
    const player = typed("player", HTMLInputElement).value;
    send("start", { player, seats: Number(chosen("size")), role: chosen("role") || null, rate });
  };
  byId("setup").onchange = refresh;
  byId("setup").onsubmit = (event) => {
    event.preventDefault();
    if (!teaches) return start();
    tutorial.addEventListener("close", start, { once: true });
    teach();
  };
  tutorial.onclose = () => {
    localStorage.setItem("werewolf-taught", "yes");
    refresh();
  };
  byId("help").onclick = teach;
  byId("next").onclick = () => {
    lesson += 1;
    refresh();
    if (lesson === LESSONS) tutorial.querySelector("button[type=submit]")?.closest("button")?.focus();
  };
}
