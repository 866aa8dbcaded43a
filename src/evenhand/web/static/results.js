/** The report after each round, and after the game. */

import { drawChart } from "./chart.js";
import { balWithRange, byId, row, say, typed } from "./dom.js";
import { heldBack, showFindings } from "./health.js";

/** @import { Bal, Frame, Game, Results } from "./protocol.js" */

const EVEN_WITHIN = 0.05; // of a half share

/**
 * @param {Game} game
 * @param {Results} results
 */
export function showResults(game, results) {
  const { rounds, wins, losses, draws } = results;
  const byBody = game.control === "body";
  /** @param {Bal} figure */
  const balCell = (figure) => (byBody ? [balWithRange(figure)] : []);
  say("verdict", byBody ? verdict(results) : "Keyboard play measures no movement, so it has no Bal.");

  const tally = `${wins} won, ${losses} lost${draws ? `, ${draws} drawn` : ""}`;
  const total = row(["Session", tally, `${signed(results.hpDiff)} mean`, ...balCell(results)], "total");
  total.children[1].setAttribute("colspan", "2");
  byId("results").style.setProperty("--rounds", String(rounds.length));
  byId("results-rows").replaceChildren(
    ...rounds.map((round) => {
      const { number, hp, hpDiff } = round;
      const outcome = hpDiff > 0 ? "Won" : hpDiff < 0 ? "Lost" : "Drawn";
      return row([`${number}`, outcome, hp.join(" : "), signed(hpDiff), ...balCell(round)]);
    }),
    total,
  );
  showFindings(results);
}

/**
 * How the game stands, and what comes next.
 * @param {Game} game
 * @param {Frame} frame
 * @param {Results} results
 */
export function showOutlook(game, frame, { rounds, wins, losses, saved }) {
  const over = frame.phase === "results";
  const ending = wins > losses ? "You win" : wins < losses ? `${game.opponent} wins` : "A draw,";
  const score = wins < losses ? `${losses}–${wins}` : `${wins}–${losses}`;
  const held = over ? heldBack(frame) : null;
  const prompt = game.control === "body" ? `Both hands overhead: ${over ? "play again" : "next round"}` : "";
  say(
    "results-title",
    over ? `${ending} ${score}` : `Round ${rounds.length} of ${game.rounds} is over. Rest.`,
  );
  say("results-note", saved ? (held ?? prompt) : "Not saved yet. Keep Evenhand running.");
  say("next", over ? "Play again" : "Next round");
  typed("next", HTMLButtonElement).disabled = held !== null;
}

/** @param {Results} results */
export function drawCharts(results) {
  drawChart(typed("chart-arm", HTMLCanvasElement), results, "arm");
  drawChart(typed("chart-leg", HTMLCanvasElement), results, "leg");
}

/** @param {number} number */
function signed(number) {
  const whole = Math.round(number);
  return whole > 0 ? `+${whole}` : whole < 0 ? `−${-whole}` : "0";
}

/** @param {Results} results */
function verdict({ pairs }) {
  const sentences = /** @type {const} */ (["arm", "leg"]).map((limb) => {
    const { leftShare: left, target: wanted, counts, withinError } = pairs[limb];
    if (!counts) return "";
    if (left === null) return `I saw too little ${limb} movement.`;
    const even = wanted === 0.5;
    if (Math.abs(left - wanted) <= EVEN_WITHIN) return `Your ${limb}s were ${even ? "even" : "on target"}.`;
    if (withinError) return `Your ${limb}s were too close to call.`;
    return `Your ${left < wanted ? "left" : "right"} ${limb} ${even ? "did less" : "fell short"}.`;
  });
  return sentences.join(" ");
}
