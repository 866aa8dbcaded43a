/** The MAP editor. Every change goes to the server at once, which runs it if it is sound. */

import { Connection } from "../connection.js";
import { byId, make, say, typed } from "../dom.js";
import { drawWatched } from "../watch.js";
import { spelt } from "./clauses.js";
import { databaseView, settingsView } from "./databases.js";
import { groupsView } from "./groups.js";

/** @import { Editing } from "./controls.js" */
/** @import { KeyMap, Live, Messages, Status, Vocabulary } from "./protocol.js" */

const STATES = { stopped: "Control is off", settling: "Lower your hands", on: "Control is on" };

const lesson = typed("lesson", HTMLDialogElement);
const save = typed("save", HTMLButtonElement);
/** @type {Vocabulary} */
let vocabulary;
/** @type {Editing | null} */
let editing = null;
/** @type {Status | null} */
let status = null;
/** @type {Live | null} */
let live = null;

const connection = new Connection(
  /** @satisfies {import("../connection.js").Handlers<Messages>} */ ({
    vocabulary: (message) => {
      vocabulary = message;
    },
    map: ({ map }) => edit(map),
    status: showStatus,
    live: showLive,
  }),
  (reason) => say("trouble", reason),
  () => say("trouble", ""),
);

/** @param {KeyMap} map */
function edit(map) {
  /** @type {(key: string, part: any) => unknown} */
  const asText = (_, part) =>
    typeof part?.kind === "string" && part.blanks ? spelt(vocabulary, part) : part;
  const changed = () => connection.send("edit", { map: JSON.parse(JSON.stringify(map, asText)) });
  const rebuilt = () => {
    changed();
    redraw();
  };
  editing = {
    map,
    vocabulary,
    opened: null,
    changed,
    rebuilt,
    redraw,
    ask: connection.send.bind(connection),
  };
  redraw();
  document.body.dataset.phase = "editing";
}

function redraw() {
  if (!editing) return;
  const focused = document.activeElement?.ariaLabel;
  const parts = [databaseView(editing, "motions"), databaseView(editing, "events"), settingsView(editing)];
  byId("map").replaceChildren(make("p", {}, editing.map.about), ...groupsView(editing), ...parts);
  for (const control of byId("map").querySelectorAll("button, select"))
    if (control instanceof HTMLElement && focused && control.ariaLabel === focused) control.focus();
}

/** @param {Status} message */
function showStatus(message) {
  status = message;
  say("name", message.name);
  byId("name").title = message.path;
  say("trouble", message.fault ? `${message.problem} The MAP runs as it was.` : message.problem);
  save.disabled = message.fault !== null;
  typed("progress", HTMLAnchorElement).search = new URLSearchParams({
    player: message.player ?? "",
  }).toString();
  const unreliable = message.notes.filter((note) => note.startsWith("Unreliable")).length;
  say(
    "notes-title",
    `On a webcam: ${unreliable} unreliable, ${message.notes.length - unreliable} read another way`,
  );
  byId("notes").replaceChildren(...message.notes.map((note) => make("li", {}, note)));
}

/** @param {Live} message */
function showLive(message) {
  live = message;
  const isOn = message.state === "on";
  drawWatched(message, message.advice ?? "");
  say("state", `${STATES[message.state]}${status?.dry ? " (dry run)" : ""}`);
  say("switch", isOn ? "Stop" : "Start");
  say("keys", `${message.keys.join(" ") || "none"}${message.keys.length && !isOn ? " (not sent)" : ""}`);
  say("sign", message.sign);
  say("saved", message.saved && !status?.fault ? "Saved" : "Not saved yet");
  say("notice", message.notice);
  say("prompt", message.body ? (message.lesson ?? "") : "Step into view.");
  lesson.open = message.lesson !== null;
  byId("notes-box").hidden = !(message.flat && status?.notes.length);
  light(message);
}

/**
 * Nothing is lit while the MAP that runs is not the one that is shown.
 * @param {Live} message
 */
function light(message) {
  const lit = new Set(status?.fault ? [] : message.lit);
  for (const part of document.querySelectorAll("[data-address], [data-variable]")) {
    const { address = "", variable } = /** @type {HTMLElement} */ (part).dataset;
    part.classList.toggle("lit", lit.has(address));
    part.classList.toggle("fault", `${status?.fault}.`.startsWith(`${address}.`));
    if (variable) part.textContent = String(message.variables[variable] ?? "–");
  }
}

save.onclick = () => connection.send("save");
byId("switch").onclick = () => {
  connection.send(live?.state === "on" ? "stop" : "start");
  byId("switch").blur(); // A rule that taps Space or Enter would press it again.
};
byId("cancel").onclick = () => connection.send("cancel");
byId("teach").onsubmit = (event) => {
  event.preventDefault();
  connection.send("teach", { name: typed("teach-name", HTMLInputElement).value });
};
