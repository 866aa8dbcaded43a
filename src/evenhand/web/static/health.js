/** The health assessment, under the fight and in the results, and the pauses that a player has asked for. */

import { byId, make, say } from "./dom.js";

/** @import { Frame, Health, Results } from "./protocol.js" */

/** @param {Health} health */
export function showLiveHealth({ kcal, intensity, variety, variability, longestRun, advice }) {
  const figures = [
    `${kcal.toFixed(1)} kcal, ${intensity} (estimates)`,
    variety === null ? "" : `variety ${variety.toFixed(1)}`,
    variability === null ? "" : `variability ${Math.round(100 * variability)}%`,
    longestRun ? `longest run ${longestRun}` : "",
  ];
  say("live-figures", figures.filter(Boolean).join(" · "));
  say("live-advice", advice ?? "");
}

/** @param {Results} results */
export function showFindings({ findings, warnings, aim, rangeMeaning, caveats }) {
  byId("findings").replaceChildren(
    ...Object.entries(findings).flatMap(([heading, text]) => [make("dt", {}, heading), make("dd", {}, text)]),
  );
  byId("notes").replaceChildren(
    ...warnings.map((text) => make("span", { className: "warning" }, `⚠ ${text} `)),
    [aim, ...caveats, rangeMeaning].join(" "),
  );
}

/**
 * Why no game may begin now, if that is so.
 * @param {Frame} frame
 */
export function heldBack({ capped, restLeft }) {
  if (capped) return "That is the time you set yourself. Take an hour off.";
  return restLeft ? `Rest for ${restLeft} s more.` : null;
}
