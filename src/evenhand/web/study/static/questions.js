/** Questions as fields of a form. */

import { make } from "../../server/static/dom.js";

/** @import { GiveAnswer, QuestionView } from "../../messages.js" */

/**
 * @param {QuestionView} question
 * @param {GiveAnswer["answer"]} given
 * @param {(answer: GiveAnswer["answer"]) => void} onAnswer
 */
export function field(question, given, onAnswer) {
  if (question.kind === "choice") return choice(question, given, onAnswer);
  const { id, kind, text, min, max, maxLength, optional } = question;
  const input = document.createElement("input");
  Object.assign(input, {
    type: kind,
    name: id,
    value: given ?? "",
    required: !optional,
    autocomplete: "off",
  });
  Object.assign(input, kind === "number" ? { min: min ?? "", max: max ?? "", step: "any" } : { maxLength });
  if (kind === "text" && !optional) input.pattern = String.raw`.*\S.*`;
  input.oninput = () => {
    const value = kind === "number" ? input.valueAsNumber : input.value;
    onAnswer(input.value.trim() && input.validity.valid ? value : null);
  };
  return make("label", { className: "question" }, make("b", {}, text), input);
}

/**
 * @param {QuestionView} question
 * @param {GiveAnswer["answer"]} given
 * @param {(answer: GiveAnswer["answer"]) => void} onAnswer
 */
function choice({ id, text, choices, optional }, given, onAnswer) {
  const buttons = choices.map((words, index) => {
    const [value, checked] = [`${index + 1}`, given === index + 1];
    const input = make("input", { type: "radio", name: id, value, checked, required: !optional });
    input.onchange = () => onAnswer(index + 1);
    return make("label", {}, input, words);
  });
  return make("fieldset", { className: "question" }, make("legend", {}, text), make("div", {}, ...buttons));
}
