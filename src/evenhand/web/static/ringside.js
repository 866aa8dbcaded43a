/** The page beside the real FightingICE. web/_ringside.py makes its message. */

import { Connection } from "./connection.js";
import { balText, byId, row, say, typed } from "./dom.js";
import { drawWatched } from "./watch.js";

/**
 * @typedef {object} Ringside
 * @property {string} player
 * @property {string} opponent
 * @property {number[]} hp Empty before the first round.
 * @property {string | null} advice
 * @property {{game: number, round: number, p1_hp: number, p2_hp: number, bal: number | null}[]} rounds
 */

/** @param {Ringside & import("./watch.js").Watched} message */
function show(message) {
  const { player, opponent, hp, rounds } = message;
  document.body.dataset.phase = "watching";
  say("title", `${player} against ${opponent}`);
  say("state", hp.length ? `HP ${hp.join(" : ")}` : "Hold both hands above your head to begin.");
  typed("progress", HTMLAnchorElement).search = new URLSearchParams({ player }).toString();
  drawWatched(message, message.advice ?? "");
  const cells = rounds.map((each) => [each.game, each.round, each.p1_hp, each.p2_hp, balText(each.bal)]);
  byId("rounds").replaceChildren(...cells.map((each) => row(each.map(String))));
}

new Connection(
  { ringside: show },
  () => say("state", "The match has ended. Its finished rounds are in your record."),
  () => {},
);
