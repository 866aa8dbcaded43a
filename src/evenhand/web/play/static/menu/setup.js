/** Setting up one game: against the ladder's rivals in free play, or against the researchers' opponents. */

import { balWithRange } from "../../../server/static/bal-text.js";
import { byId, byIdAs, make, row, setText } from "../../../server/static/dom.js";
import { language, tr } from "../../../server/static/translation.js";
import { drawPortrait } from "../fighter/portrait.js";

/** @import { Choices, HomeView, MenuView, RivalView, StartGame } from "../../../messages.js" */

const form = byIdAs("setup", HTMLFormElement);
const rounds = byIdAs("rounds", HTMLInputElement);
const seconds = byIdAs("seconds", HTMLInputElement);
const when = new Intl.DateTimeFormat(language, { dateStyle: "medium", timeStyle: "short" });
/** @type {Omit<Choices, "minutes">} The last that were valid. */
let choices;

/**
 * @param {() => void} onChange
 * @param {(control: StartGame["control"]) => void} onStart
 */
export function watchSetup(onChange, onStart) {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    onStart(event.submitter?.getAttribute("value") === "keyboard" ? "keyboard" : "body");
  });
  form.addEventListener("input", ({ target }) => {
    if (!(target instanceof HTMLInputElement) || !target.validity.valid) return;
    const isNumber = target.type === "number";
    choices = {
      ...choices,
      [isNumber ? target.id : target.name]: isNumber ? target.valueAsNumber : target.value,
    };
    if (target.name === "opponent") sessionStorage.setItem("opponent", target.value);
    showBlurbs();
    onChange();
  });
}

export function gameChoices() {
  return choices;
}

/** @returns {Pick<StartGame, "opponent" | "rounds" | "seconds">} */
export function chosenGame() {
  const list = document.body.dataset.screen === "research" ? "opponent" : "rival";
  return { opponent: String(new FormData(form).get(list)), rounds: choices.rounds, seconds: choices.seconds };
}

/**
 * @param {MenuView} menu
 * @param {HomeView} home
 * @param {boolean} isAnother Whether it is of another player than before. If not, what is chosen stays.
 */
export function showSetup(menu, home, isAnother) {
  if (isAnother) {
    const { minutes: _, ...ofGame } = home.choices;
    choices = ofGame;
    rounds.valueAsNumber = choices.rounds;
    seconds.valueAsNumber = choices.seconds;
  }
  showLadder(home);
  showOpponents(menu);
  showBlurbs();
  showHistory(home);
}

/** @param {HomeView} home */
function showLadder({ ladder, coach, rival }) {
  const cards = [coach, ...ladder];
  const selected = cards.find(({ label, isOpen }) => isOpen && label === choices.rival)?.label ?? rival;
  byId("ladder").replaceChildren(...cards.map((card) => rivalCard(card, card.label === selected)));
}

/**
 * @param {RivalView} rival
 * @param {boolean} checked
 */
function rivalCard({ label, title, style, blurb, look, isOpen, isPassed, status }, checked) {
  const portrait = document.createElement("canvas");
  drawPortrait(portrait, look);
  return make(
    "label",
    { className: `option rival${isPassed ? " passed" : ""}`, title: blurb },
    make("input", { type: "radio", name: "rival", value: label, checked, disabled: !isOpen }),
    portrait,
    make("b", {}, title),
    make("span", {}, style),
    make("small", {}, status),
  );
}

/**
 * The command line's opponent is selected until another is chosen in this tab.
 * @param {MenuView} menu
 */
function showOpponents({ opponent, opponents, isOpponentSet }) {
  const wanted = (isOpponentSet ? sessionStorage.getItem("opponent") : choices.opponent) ?? "";
  const selected = Object.hasOwn(opponents, wanted) ? wanted : opponent;
  byId("opponents").replaceChildren(
    ...Object.entries(opponents).map(([name, [title, blurb]]) =>
      make(
        "label",
        { className: "option", title: blurb },
        make("input", { type: "radio", name: "opponent", value: name, checked: name === selected }),
        make("b", {}, title),
      ),
    ),
  );
}

function showBlurbs() {
  /** @param {string} list */
  const blurb = (list) => byId(list).querySelector(":has(:checked)")?.getAttribute("title") ?? "";
  setText("blurb", blurb("opponents"));
  setText("rival-blurb", blurb("ladder"));
}

/** @param {HomeView} home */
function showHistory({ player, games }) {
  byId("history").hidden = games.length === 0;
  setText("history-title", tr("Last games of {player}", { player }));
  byId("history-note").hidden = !games.some(({ outdated }) => outdated);
  byId("history-rows").replaceChildren(
    ...games.map((game) =>
      row([
        when.format(new Date(game.startedAt)),
        game.opponent,
        `${game.wins}–${game.losses}`,
        game.control === "body" ? balWithRange(game) : tr("keyboard"),
      ]),
    ),
  );
}
