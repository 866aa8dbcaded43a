/** The page beside the real FightingICE. web/_ringside.py makes its message. */

import { Connection } from "./connection.js";
import { balWithRange, byId, row, say, typed } from "./dom.js";
import { drawWatched } from "./watch.js";

/** @typedef {{bal: number | null, bal_range: import("./protocol.js").ErrorRange | null}} Bal */
/** @typedef {Bal & {game: number, round: number, p1_hp: number, p2_hp: number}} Result */

/**
 * @typedef {object} Ringside
 * @property {string} player
 * @property {string} opponent
 * @property {number[]} hp Empty before the first round.
 * @property {string | null} advice
 * @property {Result[]} rounds
 */

/** @param {Ringside & import("./watch.js").Watched} message */
function show(message) {
  const { player, opponent, hp, rounds } = message;
  document.body.dataset.phase = "watching";
  say("title", `${player} against ${opponent}`);
  say("state", hp.length ? `HP ${hp.join(" : ")}` : "Hold both hands above your head to begin.");
  typed("progress", HTMLAnchorElement).search = new URLSearchParams({ player }).toString();
  drawWatched(message, message.advice ?? "");
  byId("rounds").replaceChildren(
    ...rounds.map(({ game, round, p1_hp, p2_hp, bal, bal_range }) =>
      row([...[game, round, p1_hp, p2_hp].map(String), balWithRange({ bal, balRange: bal_range })]),
    ),
  );
}

new Connection(
  { ringside: show },
  () => say("state", "The match has ended. Its finished rounds are in your record."),
  () => {},
);
