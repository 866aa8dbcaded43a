/** The report after each round, and after the game. */

import { balWithRange } from "../../server/static/bal-text.js";
import { byId, byIdAs, row, setText } from "../../server/static/dom.js";
import { tr } from "../../server/static/translation.js";
import { heldBack, showFindings } from "./assessment.js";
import { drawChart } from "./momentum-chart.js";

/** @import { BalView, FrameView, GameView, ResultsView } from "../../messages.js" */

const EVEN_WITHIN = 0.05; // of a half share
/** @type {Record<string, {pair: string, pairs: string}>} */
const PAIR_WORDS = {
  arm: { pair: tr("arm"), pairs: tr("arms") },
  leg: { pair: tr("leg"), pairs: tr("legs") },
};
/** @type {Record<string, string>} */
const LIMB_WORDS = {
  left_arm: tr("left arm"),
  right_arm: tr("right arm"),
  left_leg: tr("left leg"),
  right_leg: tr("right leg"),
};

/**
 * @param {GameView} game
 * @param {ResultsView} results
 */
export function showResults(game, results) {
  const { rounds, wins, losses, draws } = results;
  const byBody = game.control === "body";
  /** @param {BalView} figure */
  const balCell = (figure) => (byBody ? [balWithRange(figure)] : []);
  setText("verdict", byBody ? verdict(results) : tr("Keyboard play measures no movement, so it has no Bal."));

  const tally = draws
    ? tr("{wins} won, {losses} lost, {draws} drawn", { wins, losses, draws })
    : tr("{wins} won, {losses} lost", { wins, losses });
  const total = row(
    [tr("Session"), tally, tr("{number} mean", { number: signed(results.hpDiff) }), ...balCell(results)],
    "total",
  );
  total.children[1].setAttribute("colspan", "2");
  byId("results").style.setProperty("--rounds", String(rounds.length));
  byId("results-rows").replaceChildren(
    ...rounds.map((round) => {
      const { number, hp, hpDiff } = round;
      const outcome = hpDiff > 0 ? tr("Won") : hpDiff < 0 ? tr("Lost") : tr("Drawn");
      return row([`${number}`, outcome, hp.join(" : "), signed(hpDiff), ...balCell(round)]);
    }),
    total,
  );
  showFindings(results);
}

/**
 * How the game stands, and what comes next.
 * @param {GameView} game
 * @param {FrameView} frame
 * @param {ResultsView} results
 */
export function showOutlook(game, frame, { rounds, wins, losses, saved }) {
  const over = frame.phase === "results";
  const score = { opponent: game.opponent, more: Math.max(wins, losses), fewer: Math.min(wins, losses) };
  const decided =
    wins > losses ? tr("You win {more}–{fewer}", score) : tr("{opponent} wins {more}–{fewer}", score);
  const ending = wins === losses ? tr("A draw, {more}–{fewer}", score) : decided;
  const rest = tr("Round {number} of {of} is over. Rest.", { number: rounds.length, of: game.rounds });
  const gesture = over ? tr("Both hands overhead: play again") : tr("Both hands overhead: next round");
  const [held, prompt] = [over ? heldBack(frame) : null, game.control === "body" ? gesture : ""];
  setText("results-title", over ? ending : rest);
  setText("results-note", saved ? (held ?? prompt) : tr("Not saved yet. Keep Evenhand running."));
  setText("next", over ? tr("Play again") : tr("Next round"));
  byIdAs("next", HTMLButtonElement).disabled = held !== null;
}

/** @param {ResultsView} results */
export function drawCharts(results) {
  drawChart(byIdAs("chart-arm", HTMLCanvasElement), results, "arm");
  drawChart(byIdAs("chart-leg", HTMLCanvasElement), results, "leg");
}

/** @param {number} number */
function signed(number) {
  const whole = Math.round(number);
  return whole > 0 ? `+${whole}` : whole < 0 ? `−${-whole}` : "0";
}

/** @param {ResultsView} results */
function verdict({ pairs }) {
  const sentences = Object.entries(pairs).map(([limb, { leftShare, target, counts, withinError }]) => {
    const words = {
      ...PAIR_WORDS[limb],
      limb: LIMB_WORDS[`${(leftShare ?? 0) < target ? "left" : "right"}_${limb}`],
    };
    if (!counts) return "";
    if (leftShare === null) return tr("I saw too little {pair} movement.", words);
    const even = target === 0.5;
    if (Math.abs(leftShare - target) <= EVEN_WITHIN)
      return even ? tr("Your {pairs} were even.", words) : tr("Your {pairs} were on target.", words);
    if (withinError) return tr("Your {pairs} were too close to call.", words);
    return even ? tr("Your {limb} did less.", words) : tr("Your {limb} fell short.", words);
  });
  return sentences.join(" ");
}
