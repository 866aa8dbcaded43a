/** The menu: who plays whom, for how long, and how their last games went. */

import { balWithRange } from "../../server/static/bal-text.js";
import { byId, byIdAs, make, row, setText } from "../../server/static/dom.js";
import { language, tr } from "../../server/static/translation.js";

/** @import { HistoryView, MenuView, StartGame } from "../../messages.js" */

const form = byIdAs("setup", HTMLFormElement);
const player = byIdAs("player", HTMLInputElement);
const rounds = byIdAs("rounds", HTMLInputElement);
const seconds = byIdAs("seconds", HTMLInputElement);
const when = new Intl.DateTimeFormat(language, { dateStyle: "medium", timeStyle: "short" });

/**
 * @param {(control: StartGame["control"]) => void} onStart
 * @param {() => void} onName
 */
export function watchMenu(onStart, onName) {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    onStart(event.submitter?.getAttribute("value") === "keyboard" ? "keyboard" : "body");
  });
  player.addEventListener("input", onName);
  byId("opponents").addEventListener("change", () => {
    sessionStorage.setItem("opponent", choices().opponent);
    showBlurb();
  });
}

function showBlurb() {
  setText("blurb", form.querySelector(".opponent:has(:checked)")?.getAttribute("title") ?? "");
}

/**
 * What has been chosen before stays chosen.
 * @param {MenuView} menu
 */
export function showMenu({ players, opponent, opponents }) {
  if (!new FormData(form).has("opponent")) player.value ||= players[0] ?? "";
  const chosen = sessionStorage.getItem("opponent") ?? "";
  const selected = Object.hasOwn(opponents, chosen) ? chosen : opponent;
  byId("players").replaceChildren(...players.map((value) => make("option", { value })));
  byId("opponents").replaceChildren(
    ...Object.entries(opponents).map(([name, [title, blurb]]) =>
      make(
        "label",
        { className: "opponent", title: blurb },
        make("input", {
          type: "radio",
          name: "opponent",
          value: name,
          checked: name === selected,
        }),
        make("b", {}, title),
      ),
    ),
  );
  showBlurb();
}

/** @returns {Omit<StartGame, "type" | "control">} */
export function choices() {
  return {
    player: player.value,
    opponent: String(new FormData(form).get("opponent")),
    rounds: rounds.valueAsNumber,
    seconds: seconds.valueAsNumber,
  };
}

/** @param {HistoryView} history */
export function showHistory(history) {
  byId("history").hidden = history.sessions.length === 0;
  const whose = history.sessions.length ? new URLSearchParams({ player: history.player }) : "";
  byIdAs("progress", HTMLAnchorElement).search = String(whose);
  setText("history-title", tr("Last games of {player}", { player: history.player }));
  byId("history-note").hidden = !history.sessions.some(({ outdated }) => outdated);
  byId("history-rows").replaceChildren(
    ...history.sessions.map((session) =>
      row([
        when.format(new Date(session.startedAt)),
        session.opponent,
        `${session.wins}–${session.losses}`,
        session.control === "body" ? balWithRange(session) : tr("keyboard"),
      ]),
    ),
  );
}
