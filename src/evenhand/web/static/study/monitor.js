/** The experimenter's live monitor. */

import { Connection } from "../connection.js";
import { byId, make, row, say, typed } from "../dom.js";
import { redraw } from "../parts.js";

/** @import { Monitor, Participant } from "./protocol.js" */

const when = new Intl.DateTimeFormat(undefined, { dateStyle: "short", timeStyle: "short" });
const connection = new Connection(
  { monitor: show, problem: ({ message }) => say("trouble", message) },
  () =>
    say(
      "trouble",
      "The study's server has stopped. When it starts again, it prints the monitor's new address.",
    ),
  () => say("trouble", ""),
);

/** @param {Monitor} monitor */
function show({ title, planned, steps, standIns, flow, participants }) {
  const finished = participants.filter(({ status }) => status === "finished").length;
  const online = participants.filter((each) => each.online).length;
  say("title", title);
  say(
    "summary",
    `${finished} of the planned ${planned} have finished, and ${online} are here now. Give each person a link of their own.`,
  );
  say(
    "stand-ins",
    standIns.length ? `⚠ Our own wording, and not the validated text: ${standIns.join(", ")}.` : "",
  );
  redraw("groups", flow.groups, () =>
    flow.groups.map(({ name, order, staying, pretest }) =>
      row([name, order.join(", then "), `${staying}`, pretest.mean?.toFixed(1) ?? "–"]),
    ),
  );
  const test = flow.kruskal_wallis;
  say(
    "matching",
    test ? `Kruskal-Wallis on the pre-test: ${test.error ?? `p = ${test.p?.toFixed(3)}`}.` : "",
  );
  for (const participant of participants) {
    const id = `row-${participant.pseudonym}`;
    if (!document.getElementById(id)) byId("participants").append(make("tr", { id }));
    redraw(id, participant, () => cells(participant, steps));
  }
  document.body.dataset.phase = "monitor";
}

/**
 * @param {Participant} participant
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

/** @param {Participant} participant */
function actions({ pseudonym, status, step, stage }) {
  const going = status === "active" || status === "lapsed";
  /** @type {[boolean, string, string, string?][]} Whether it is offered, its request, its words and its question. */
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
      button.onclick = () => (!question || confirm(question)) && send(type, { pseudonym, step });
      return button;
    });
}

/**
 * @param {string} type
 * @param {object} [fields]
 */
function send(type, fields) {
  say("trouble", "");
  connection.send(type, fields);
}

byId("invite").onclick = () => send("invite");
for (const id of ["report", "export"]) typed(id, HTMLAnchorElement).href = `${location.pathname}/${id}`;
