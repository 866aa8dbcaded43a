/** The experimenter's live monitor. */

import { Connection } from "../../server/static/connection.js";
import { byId, byIdAs, make, row, setText } from "../../server/static/dom.js";
import { redraw } from "../../server/static/redraw.js";

/** @import { MonitorMessages, MonitorRequest, MonitorView, ParticipantView } from "../../messages.js" */

const when = new Intl.DateTimeFormat(undefined, { dateStyle: "short", timeStyle: "short" });
/** @type {Connection<MonitorMessages, MonitorRequest>} */
const connection = new Connection(
  { monitor: show, problem: ({ message }) => setText("trouble", message) },
  () =>
    setText(
      "trouble",
      "The study's server has stopped. When it starts again, it prints the monitor's new address.",
    ),
  () => setText("trouble", ""),
);

/** @param {MonitorView} monitor */
function show({ title, planned, steps, standIns, groups, matching, participants }) {
  const finished = participants.filter(({ status }) => status === "finished").length;
  const online = participants.filter((each) => each.online).length;
  setText("title", title);
  setText(
    "summary",
    `${finished} of the planned ${planned} have finished, and ${online} are here now. Give each person a link of their own.`,
  );
  setText(
    "stand-ins",
    standIns.length ? `⚠ Our own wording, and not the validated text: ${standIns.join(", ")}.` : "",
  );
  redraw("groups", groups, () =>
    groups.map(([name, order, staying, pretest]) =>
      row([name, order.join(", then "), `${staying}`, pretest?.toFixed(1) ?? "–"]),
    ),
  );
  setText("matching", matching && `Kruskal-Wallis on the pre-test: ${matching}.`);
  for (const participant of participants) {
    const id = `row-${participant.pseudonym}`;
    if (!document.getElementById(id)) byId("participants").append(make("tr", { id }));
    redraw(id, participant, () => cells(participant, steps));
  }
  document.body.dataset.phase = "monitor";
}

/**
 * @param {ParticipantView} participant
 * @param {number} steps
 */
function cells(participant, steps) {
  const { pseudonym, path, status, online, step, stage, since, group, interruptions } = participant;
  const begun = stage !== null && status !== "invited";
  return [
    [pseudonym],
    path ? link(path) : [],
    [`${status.replace("_", " ")}${online ? " ● here" : ""}`],
    [begun ? `${step + 1} of ${steps}: ${stage.replace("_", " ")}` : ""],
    [begun && since ? when.format(new Date(since)) : ""],
    [group],
    [interruptions ? `${interruptions}` : ""],
    actions(participant),
  ].map((content) => make("td", {}, ...content));
}

/** @param {string} path */
function link(path) {
  const copy = make("button", { type: "button" }, "Copy");
  copy.onclick = async () => {
    await navigator.clipboard.writeText(location.origin + path);
    copy.textContent = "✓ Copied";
  };
  return [make("a", { className: "button", href: path, target: "_blank", rel: "noreferrer" }, "Open"), copy];
}

/** @param {ParticipantView} participant */
function actions({ pseudonym, status, step, stage }) {
  const going = status === "active" || status === "lapsed";
  /** @type {[boolean, MonitorRequest["type"], string, string?][]} Whether it is offered, its request, its words and its question. */
  const all = [
    [going && stage !== "consent", "move_on", "Move on", `Skip the rest of this step for ${pseudonym}?`],
    [going, "drop_out", "Has dropped out"],
    [status === "dropped_out", "bring_back", "Bring back"],
    [status !== "withdrawn", "withdraw", "Withdraw", `Erase all of ${pseudonym}'s data, for good?`],
  ];
  return all
    .filter(([offered]) => offered)
    .map(([, type, words, question]) => {
      const button = make("button", { type: "button" }, words);
      button.onclick = () => (!question || confirm(question)) && send({ type, pseudonym, step });
      return button;
    });
}

/** @param {MonitorRequest} request */
function send(request) {
  setText("trouble", "");
  connection.send(request);
}

byId("invite").onclick = () => send({ type: "invite" });
for (const id of ["report", "export"]) byIdAs(id, HTMLAnchorElement).href = `${location.pathname}/${id}`;
