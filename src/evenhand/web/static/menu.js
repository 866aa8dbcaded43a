/** The menu: who plays whom, for how long, and how their last games went. */

import { balWithRange, byId, make, row, say, typed } from "./dom.js";

/** @import { Choices, Control, History, Menu } from "./protocol.js" */

const form = typed("setup", HTMLFormElement);
const player = typed("player", HTMLInputElement);
const rounds = typed("rounds", HTMLInputElement);
const seconds = typed("seconds", HTMLInputElement);
const when = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/**
 * @param {(control: Control) => void} onStart
 * @param {() => void} onName
 */
export function watchMenu(onStart, onName) {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    onStart(event.submitter?.getAttribute("value") === "keyboard" ? "keyboard" : "body");
  });
  player.addEventListener("input", onName);
  byId("opponents").addEventListener("change", showBlurb);
}

function showBlurb() {
  say("blurb", form.querySelector(".opponent:has(:checked)")?.getAttribute("title") ?? "");
}

/**
 * What has been chosen before stays chosen.
 * @param {Menu} menu
 */
export function showMenu({ players, opponent, opponents, limits }) {
  const chosen = new FormData(form).get("opponent");
  if (!chosen) player.value ||= players[0] ?? "";
  const selected =
    opponents.find(({ name }) => name === chosen) ?? opponents.find(({ name }) => name === opponent);
  byId("players").replaceChildren(...players.map((value) => make("option", { value })));
  byId("opponents").replaceChildren(
    ...opponents.map(({ name, title, blurb }) =>
      make(
        "label",
        { className: "opponent", title: blurb },
        make("input", {
          type: "radio",
          name: "opponent",
          value: name,
          checked: name === selected?.name,
        }),
        make("b", {}, title),
      ),
    ),
  );
  showBlurb();
  player.maxLength = limits.name;
  rounds.max = String(limits.rounds);
  [seconds.min, seconds.max] = limits.seconds.map(String);
}

/** @returns {Omit<Choices, "control">} */
export function choices() {
  return {
    player: player.value,
    opponent: String(new FormData(form).get("opponent")),
    rounds: rounds.valueAsNumber,
    seconds: seconds.valueAsNumber,
  };
}

/** @param {History} history */
export function showHistory(history) {
  byId("history").hidden = history.sessions.length === 0;
  const whose = history.sessions.length ? new URLSearchParams({ player: history.player }) : "";
  typed("progress", HTMLAnchorElement).search = String(whose);
  say("history-title", `Last games of ${history.player}`);
  byId("history-note").hidden = !history.sessions.some(({ outdated }) => outdated);
  byId("history-rows").replaceChildren(
    ...history.sessions.map((session) =>
      row([
        when.format(new Date(session.startedAt)),
        session.opponent,
        `${session.wins}–${session.losses}`,
        session.control === "body" ? balWithRange(session) : "keyboard",
      ]),
    ),
  );
}
