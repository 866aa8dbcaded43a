/** The MAP's groups and their rules. Each is a sentence, until it is opened as a form. */

import { make } from "../../server/static/dom.js";
import { clauseForm, conditionWords, eventWords } from "./clauses.js";
import { addressed, arrangers, button, checkbox, input, line, opener } from "./controls.js";

/** @import { GroupView, RuleView } from "../../messages.js" */
/** @import { Editing } from "./controls.js" */

/** @param {Editing} editing */
export function groupsView(editing) {
  const adder = button("Add a group", "Add a group", () => {
    editing.opened = { name: `Group ${editing.map.group.length + 1}`, enabled: true, when: [], rule: [] };
    editing.map.group.push(/** @type {GroupView} */ (editing.opened));
    editing.rebuilt();
  });
  return [
    make("p", { className: "faint" }, "Groups run side by side. In each, the first rule that is met wins."),
    ...editing.map.group.map((group, at) => groupView(editing, group, at)),
    make("div", { className: "group" }, adder),
  ];
}

/**
 * @param {Editing} editing
 * @param {GroupView} group
 * @param {number} at
 */
function groupView(editing, group, at) {
  const address = `group.${at}`;
  const name = `group ${at + 1}`;
  const adder = button("Add a rule", `Add a rule to ${name}`, () => {
    const when = [{ kind: "Recognised", blanks: { motion: "punch_left" } }];
    const rule = { name: "New rule", when, do: [{ kind: "Tap", blanks: { key: "Space" } }] };
    editing.opened = { ...rule, loop: false, priority: false };
    group.rule.push(/** @type {RuleView} */ (editing.opened));
    editing.rebuilt();
  });
  const title = make("h2", {}, `${group.name || "Group"}${group.enabled ? "" : " (switched off)"}`);
  const gate = conditionWords(editing.vocabulary, group.when, `${address}.when`);
  const head = [line(title, adder, opener(editing, group, name))];
  if (editing.opened === group) head.push(groupForm(editing, group, at));
  else if (gate.length) head.push(make("p", {}, "Only while", ...gate, "."));
  const rules = group.rule.map((_, place) => ruleView(editing, group, place, `${address}.rule.${place}`));
  return make("section", { className: group.enabled ? "group" : "group off" }, ...head, ...rules);
}

/**
 * @param {Editing} editing
 * @param {GroupView} group
 * @param {number} at
 */
function groupForm(editing, group, at) {
  return make(
    "div",
    { className: "card" },
    line(
      input(editing, "The group's name", group.name, (name) => Object.assign(group, { name })),
      checkbox(editing, "Switched on", group.enabled, (enabled) => Object.assign(group, { enabled })),
      ...arrangers(editing, editing.map.group, at, "the group"),
    ),
    "Its rules work only while:",
    clauseForm(editing, "condition", group.when, `group.${at}.when`),
  );
}

/**
 * @param {Editing} editing
 * @param {GroupView} group
 * @param {number} at
 * @param {string} address
 */
function ruleView(editing, group, at, address) {
  const rule = group.rule[at];
  const toggle = opener(editing, rule, `rule ${at + 1} of ${group.name}`);
  if (editing.opened !== rule)
    return addressed(
      make("div", { className: "card" }, line(sentence(editing, rule, address), toggle)),
      address,
    );
  const form = make(
    "div",
    { className: "card" },
    line(
      input(editing, "The rule's name", rule.name, (name) => Object.assign(rule, { name })),
      ...arrangers(editing, group.rule, at, "the rule"),
      toggle,
    ),
    make("b", {}, "When"),
    clauseForm(editing, "condition", rule.when, `${address}.when`),
    make("strong", {}, "Do"),
    clauseForm(editing, "event", rule.do, `${address}.do`),
    checkbox(editing, "Repeat while it lasts", rule.loop, (loop) => Object.assign(rule, { loop })),
    checkbox(editing, "Let nothing interrupt it", rule.priority, (priority) =>
      Object.assign(rule, { priority }),
    ),
  );
  return addressed(form, address);
}

/**
 * @param {Editing} editing
 * @param {RuleView} rule
 * @param {string} address
 */
function sentence({ vocabulary }, rule, address) {
  const conditions = conditionWords(vocabulary, rule.when, `${address}.when`);
  return make(
    "p",
    {},
    make("b", {}, rule.name || "Rule"),
    make("br", {}),
    conditions.length ? "When" : "When no rule above is met",
    ...conditions,
    ", ",
    make("strong", {}, eventWords(vocabulary, rule.do)),
    `.${rule.loop ? " Repeat while it lasts." : ""}${rule.priority ? " Nothing interrupts it." : ""}`,
  );
}
