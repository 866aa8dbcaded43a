/** A participant's page for the steps that are read, answered or waited out. */

import { Connection } from "../connection.js";
import { byId, make, say } from "../dom.js";
import { chosen, offer, reveal } from "../parts.js";
import { speak } from "../words.js";
import { field } from "./questions.js";

/** @import { Answer, Form } from "./protocol.js" */

/** @type {Record<string, string>} */
const HEADINGS = {
  consent: "Your consent",
  information: "What comes next",
  questions: "Questions",
  questionnaire: "Questionnaire",
  rest: "Rest",
  next_day: "That is all for today",
  debriefing: "About this study",
};
/** @type {Record<string, string>} */
const NOTES = {
  rest: "The study goes on by itself.",
  next_day: "Keep your link, and open it again when you come back.",
  finished: "The study is over. You can close this page.",
  declined: "You are not taking part. You can close this page.",
  dropped_out: "Your part in the study has ended.",
};

/** @type {Form | null} */
let form = null;
let due = 0;
/** @type {Record<string, Answer>} What the server has not confirmed. It outlasts a reload, and is sent again. */
let unsaved = {};

const connection = new Connection(
  { form: show, saved: onSaved, problem: ({ message }) => say("trouble", message) },
  (reason) => say("trouble", reason),
  () => say("trouble", ""),
);

/**
 * @param {string} type
 * @param {object} [fields]
 */
function send(type, fields) {
  connection.send(type, { step: form?.step, ...fields });
}

/** @param {Form} shown */
function show(shown) {
  const isNew = form?.step !== shown.step || form.kind !== shown.kind;
  form = shown;
  due = performance.now() + 1000 * shown.wait;
  const preferred = navigator.languages.map((tag) => tag.slice(0, 2)).find((code) => code in shown.languages);
  if (!shown.hasChosen && shown.kind in HEADINGS && preferred && preferred !== shown.language)
    return send("language", { language: preferred });
  unsaved = JSON.parse(sessionStorage.getItem(unsavedKey()) ?? "{}");
  if (isNew) draw(shown);
  onSaved(shown);
  for (const [item, answer] of Object.entries(unsaved)) send("answer", { item, answer });
  tick();
}

/** @param {Form} shown */
function draw({ kind, text, questions, answers, ...shown }) {
  const goesOn = kind in HEADINGS;
  for (const id of ["text", "questions"]) byId(id).replaceChildren();
  speak(shown);
  say("heading", HEADINGS[kind] ?? "Thank you");
  say("place", goesOn ? `${shown.pseudonym}, step ${shown.step + 1} of ${shown.steps}` : shown.pseudonym);
  say("proceed", kind === "consent" ? "I agree" : "Continue");
  say("note", NOTES[kind] ?? "");
  offer("language", Object.entries(shown.languages), shown.language);
  byId("text").append(...text.split(/\n\s*\n/).map((paragraph) => make("p", {}, paragraph)));
  const given = { ...answers, ...unsaved };
  byId("questions").append(
    ...questions.map((each) =>
      field(each, Object.hasOwn(given, each.id) ? given[each.id] : null, (answer) => keep(each.id, answer)),
    ),
  );
  reveal({ form: goesOn && kind !== "rest", decline: kind === "consent", "stand-in": shown.standIn });
  reveal({ language: goesOn && Object.keys(shown.languages).length > 1 });
  document.body.dataset.phase = kind;
  byId("heading").focus();
}

/**
 * @param {string} item
 * @param {Answer} answer
 */
function keep(item, answer) {
  unsaved[item] = answer;
  showSaving();
  send("answer", { item, answer });
}

/** @param {{answers: Record<string, Answer>}} saved */
function onSaved({ answers }) {
  for (const [item, answer] of Object.entries(unsaved))
    if ((answers[item] ?? null) === answer) delete unsaved[item];
  showSaving(Object.keys(answers).length);
}

function showSaving(saved = 0) {
  const waiting = Object.keys(unsaved).length;
  if (waiting) sessionStorage.setItem(unsavedKey(), JSON.stringify(unsaved));
  else sessionStorage.removeItem(unsavedKey());
  say(
    "saved",
    waiting ? "Saving…" : saved ? `✓ ${saved} of ${form?.questions.length} answers are saved` : "",
  );
}

function unsavedKey() {
  return `${location.pathname}/${form?.step}`;
}

function tick() {
  const left = Math.max(Math.ceil((due - performance.now()) / 1000), 0);
  const parts = [Math.floor(left / 3600), Math.floor(left / 60) % 60, left % 60];
  say(
    "countdown",
    left
      ? parts
          .slice(left < 3600 ? 1 : 0)
          .map((part) => `${part}`.padStart(2, "0"))
          .join(":")
      : "",
  );
  byId("proceed").toggleAttribute("disabled", left > 0);
  if (!left && form?.kind === "rest") send("proceed");
}

setInterval(tick, 250);
byId("language").onchange = () => send("language", { language: chosen("language") });
byId("decline").onclick = () => send("decline");
byId("form").onsubmit = (event) => {
  event.preventDefault();
  send("proceed");
};
