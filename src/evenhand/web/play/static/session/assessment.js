/** The health assessment, under the fight and in the results. */

import { byId, make, setText } from "../../../server/static/dom.js";
import { tr } from "../../../server/static/translation.js";

/** @import { HealthView, ResultsView } from "../../../messages.js" */

/** @param {HealthView} health */
export function showLiveHealth({ kcal, intensity, variety, variability, longestRun, advice }) {
  const figures = [
    tr("{kcal} kcal, {intensity} (estimates)", { kcal: kcal.toFixed(1), intensity }),
    variety === null ? "" : tr("variety {number}", { number: variety.toFixed(1) }),
    variability === null ? "" : tr("variability {share}", { share: `${Math.round(100 * variability)}%` }),
    longestRun ? tr("longest run {count}", { count: longestRun }) : "",
  ];
  setText("live-figures", figures.filter(Boolean).join(" · "));
  setText("live-advice", advice ?? "");
}

/** @param {ResultsView} results */
export function showFindings({ findings, warnings, notes }) {
  byId("findings").replaceChildren(
    ...Object.entries(findings).flatMap(([heading, text]) => [make("dt", {}, heading), make("dd", {}, text)]),
  );
  byId("notes").replaceChildren(
    ...warnings.map((text) => make("span", { className: "warning" }, `⚠ ${text} `)),
    notes.join(" "),
  );
}
