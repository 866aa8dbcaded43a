/** A participant's page for the steps that are read, answered or waited out. */

import { Connection } from "../../server/static/connection.js";
import { byId, make, setText } from "../../server/static/dom.js";
import { selected, setOptions, setVisible } from "../../server/static/redraw.js";
import { language, tr, trPlural } from "../../server/static/translation.js";
import { field } from "./questions.js";

/** @import { FormMessages, FormRequest, FormView, GiveAnswer } from "../../messages.js" */

/** @type {Record<string, string>} */
const HEADINGS = {
  consent: tr("Your consent"),
  information: tr("What comes next"),
  questions: tr("Questions"),
  questionnaire: tr("Questionnaire"),
  rest: tr("Rest"),
  next_day: tr("That is all for today"),
  debriefing: tr("About this study"),
};
/** @type {Record<string, string>} */
const NOTES = {
  rest: tr("The study goes on by itself."),
  next_day: tr("Keep your link, and open it again when you come back."),
  finished: tr("The study is over. You can close this page."),
  declined: tr("You are not taking part. You can close this page."),
  dropped_out: tr("Your part in the study has ended."),
};

/** @type {FormView | null} */
let form = null;
let due = 0;
/** @type {Record<string, GiveAnswer["answer"]>} What the server has not confirmed. It outlasts a reload, and is sent again. */
let unsaved = {};

/** @type {Connection<FormMessages, FormRequest>} */
const connection = new Connection(
  { form: show, saved: onSaved, problem: ({ message }) => setText("trouble", message) },
  (reason) => setText("trouble", reason),
  () => setText("trouble", ""),
);

function step() {
  return form?.step ?? 0;
}

/** @param {FormView} shown */
function show(shown) {
  const isNew = form?.step !== shown.step || form.kind !== shown.kind;
  form = shown;
  due = performance.now() + 1000 * shown.wait;
  const preferred = navigator.languages.map((tag) => tag.slice(0, 2)).find((code) => code in shown.languages);
  if (!shown.hasChosen && shown.kind in HEADINGS && preferred && preferred !== language)
    return connection.send({ type: "language", step: step(), language: preferred });
  unsaved = JSON.parse(sessionStorage.getItem(unsavedKey()) ?? "{}");
  if (isNew) draw(shown);
  onSaved(shown);
  for (const [item, answer] of Object.entries(unsaved))
    connection.send({ type: "answer", step: step(), item, answer });
  tick();
}

/** @param {FormView} shown */
function draw({ kind, text, questions, answers, ...shown }) {
  const goesOn = kind in HEADINGS;
  for (const id of ["text", "questions"]) byId(id).replaceChildren();
  setText("heading", HEADINGS[kind] ?? tr("Thank you"));
  setText(
    "place",
    goesOn
      ? tr("{name}, step {number} of {of}", {
          name: shown.pseudonym,
          number: shown.step + 1,
          of: shown.steps,
        })
      : shown.pseudonym,
  );
  setText("proceed", kind === "consent" ? tr("I agree") : tr("Continue"));
  setText("note", NOTES[kind] ?? "");
  setOptions("language", Object.entries(shown.languages), language);
  byId("text").append(...text.split(/\n\s*\n/).map((paragraph) => make("p", {}, paragraph)));
  const given = { ...answers, ...unsaved };
  byId("questions").append(
    ...questions.map((each) =>
      field(each, Object.hasOwn(given, each.id) ? given[each.id] : null, (answer) => keep(each.id, answer)),
    ),
  );
  setVisible({ form: goesOn && kind !== "rest", decline: kind === "consent", "stand-in": shown.standIn });
  setVisible({ language: goesOn && Object.keys(shown.languages).length > 1 });
  document.body.dataset.phase = kind;
  byId("heading").focus();
}

/**
 * @param {string} item
 * @param {GiveAnswer["answer"]} answer
 */
function keep(item, answer) {
  unsaved[item] = answer;
  showSaving();
  connection.send({ type: "answer", step: step(), item, answer });
}

/** @param {{answers: Record<string, GiveAnswer["answer"]>}} saved */
function onSaved({ answers }) {
  for (const [item, answer] of Object.entries(unsaved))
    if ((answers[item] ?? null) === answer) delete unsaved[item];
  showSaving(Object.keys(answers).length);
}

function showSaving(saved = 0) {
  const waiting = Object.keys(unsaved).length;
  if (waiting) sessionStorage.setItem(unsavedKey(), JSON.stringify(unsaved));
  else sessionStorage.removeItem(unsavedKey());
  const counts = { saved, count: form?.questions.length ?? 0 };
  const confirmed = trPlural(
    "✓ {saved} of {count} answer is saved",
    "✓ {saved} of {count} answers are saved",
    counts,
  );
  setText("saved", waiting ? tr("Saving…") : saved ? confirmed : "");
}

function unsavedKey() {
  return `${location.pathname}/${form?.step}`;
}

function tick() {
  const left = Math.max(Math.ceil((due - performance.now()) / 1000), 0);
  const parts = [Math.floor(left / 3600), Math.floor(left / 60) % 60, left % 60];
  setText(
    "countdown",
    left
      ? parts
          .slice(left < 3600 ? 1 : 0)
          .map((part) => `${part}`.padStart(2, "0"))
          .join(":")
      : "",
  );
  byId("proceed").toggleAttribute("disabled", left > 0);
  if (!left && form?.kind === "rest") connection.send({ type: "proceed", step: step() });
}

setInterval(tick, 250);
byId("language").onchange = () =>
  connection.send({ type: "language", step: step(), language: selected("language") });
byId("decline").onclick = () => connection.send({ type: "decline", step: step() });
byId("form").onsubmit = (event) => {
  event.preventDefault();
  connection.send({ type: "proceed", step: step() });
};
