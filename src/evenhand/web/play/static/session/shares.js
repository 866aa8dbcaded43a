/** How the work was shared between left and right: in a sentence, and as a bar for each pair of limbs. */

import { shownShare } from "../../../server/static/balance-figure.js";
import { SIDE_LETTERS } from "../../../server/static/canvas.js";
import { byId, make } from "../../../server/static/dom.js";
import { tr } from "../../../server/static/translation.js";

/** @import { PairView } from "../../../messages.js" */
/** @typedef {Record<string, PairView>} Pairs */

const EVEN_WITHIN = 0.05; // of a half share
/** @type {Record<string, {pair: string, pairs: string, heading: string}>} */
const PAIR_WORDS = {
  arm: { pair: tr("arm"), pairs: tr("arms"), heading: tr("Arms") },
  leg: { pair: tr("leg"), pairs: tr("legs"), heading: tr("Legs") },
};
/** @type {Record<string, string>} */
const LIMB_WORDS = {
  left_arm: tr("left arm"),
  right_arm: tr("right arm"),
  left_leg: tr("left leg"),
  right_leg: tr("right leg"),
};

/** @param {Pairs} pairs */
export function verdict(pairs) {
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

/**
 * @param {string} id
 * @param {Pairs} pairs
 * @param {Pairs} lastWeek
 */
export function showShares(id, pairs, lastWeek = {}) {
  const rows = Object.entries(pairs).flatMap(([limb, pair]) => {
    const [share, before] = [pair, lastWeek[limb]].map((each) =>
      each?.counts ? shownShare(each, "left") : null,
    );
    if (share === null) return [];
    const now = [make("b", {}, PAIR_WORDS[limb].heading), shareBar(share, pair.withinError)];
    return before === null ? now : [...now, shareBar(before, lastWeek[limb].withinError, tr("Last week"))];
  });
  byId(id).replaceChildren(...rows);
}

/**
 * @param {number} left The left side's share.
 * @param {boolean} isRough
 * @param {string} earlier When it was, if not now.
 */
function shareBar(left, isRough, earlier = "") {
  const [about, percent] = [isRough ? "≈" : "", Math.round(100 * left)];
  const bar = make(
    "div",
    { className: earlier ? "share-bar earlier" : "share-bar" },
    make("span", {}, `${SIDE_LETTERS.left} ${about}${percent}%`),
    make("span", {}, earlier),
    make("span", {}, `${about}${100 - percent}% ${SIDE_LETTERS.right}`),
  );
  bar.style.setProperty("--left-share", `${percent}%`);
  return bar;
}
