/** All of a MAP that is not a group: the two databases, the variables and the settings. */

import { make } from "../../server/static/dom.js";
import { clauseForm, conditionWords, eventWords } from "./clauses.js";
import { addressed, button, checkbox, input, line, opener } from "./controls.js";

/** @import { ClauseView, TaughtView } from "../../messages.js" */
/** @import { Editing } from "./controls.js" */

/**
 * @param {Editing} editing
 * @param {"motions" | "events"} kind
 */
export function databaseView(editing, kind) {
  const { map } = editing;
  const noun = kind.slice(0, -1);
  const cards = [map, map.shared].flatMap((holder) =>
    Object.keys(holder[kind]).map((name) =>
      entryView(editing, kind, holder[kind], name, `${holder === map ? "" : "shared."}${kind}.${name}`),
    ),
  );
  const adder = namer(`a stored ${noun}`, (name) => {
    editing.opened = map[kind][name] ?? define(map.shared[kind], name, []);
    editing.rebuilt();
  });
  const title = make("h2", {}, kind === "motions" ? "Motion database" : "Event database");
  return make("section", { className: "group", id: kind }, title, ...cards, adder);
}

/**
 * @param {Editing} editing
 * @param {"motions" | "events"} kind
 * @param {Record<string, ClauseView[] | TaughtView>} entries
 * @param {string} name
 * @param {string} address
 */
function entryView(editing, kind, entries, name, address) {
  const entry = entries[name];
  const text = make(
    "p",
    {},
    make("b", {}, name),
    address.startsWith("shared.") ? "" : " (this MAP's own)",
    ": ",
  );
  const remover = button("Remove", `Remove ${name}`, () => {
    delete entries[name];
    editing.rebuilt();
  });
  const card = addressed(make("div", { className: "card" }), address);
  if (!Array.isArray(entry)) {
    text.append(`taught with ${entry.depth ? "a depth sensor" : "a webcam"}.`);
    const mirror = button("Mirror", `Mirror ${name}`, () => editing.ask({ type: "mirror", name }));
    const again = button("Teach again", `Teach ${name} again`, () => editing.ask({ type: "teach", name }));
    card.append(line(text, mirror, again, remover));
  } else if (editing.opened === entry) {
    const form = clauseForm(editing, kind === "motions" ? "condition" : "event", entry, address);
    card.append(line(text, remover, opener(editing, entry, name)), form);
  } else {
    const { vocabulary } = editing;
    text.append(
      ...(kind === "motions" ? conditionWords(vocabulary, entry, address) : [eventWords(vocabulary, entry)]),
    );
    card.append(line(text, opener(editing, entry, name)));
  }
  return card;
}

/** @param {Editing} editing */
export function settingsView(editing) {
  const { map } = editing;
  const variables = Object.entries(map.variables).map(([name, value]) => {
    /** @param {string} typed */
    const set = (typed) => Object.assign(map.variables, { [name]: Number(typed) });
    const now = make("strong", {});
    now.dataset.variable = name;
    const remover = button("Remove", `Remove ${name}`, () => {
      delete map.variables[name];
      editing.rebuilt();
    });
    const first = input(editing, `${name} at the start`, value, set, { type: "number" });
    return line(make("span", {}, `The variable ${name} starts at `, first, " and is now ", now), remover);
  });
  const limits = { type: "number", min: "0.02", max: "2", step: "0.01" };
  const tap = input(
    editing,
    "A tap's seconds",
    map.tap,
    (typed) => Object.assign(map, { tap: Number(typed) }),
    limits,
  );
  return make(
    "section",
    { className: "group" },
    make("h2", {}, "Variables and settings"),
    ...variables,
    namer("a variable", (name) => {
      define(map.variables, name, 0);
      editing.rebuilt();
    }),
    addressed(make("p", {}, "A tap lasts ", tap, " s. Make it longer if a game misses taps."), "tap"),
    checkbox(
      editing,
      "A finished motion of several steps cancels the others in its group",
      map.renew,
      (renew) => Object.assign(map, { renew }),
    ),
    line(
      input(editing, "What this MAP is for", map.about, (about) => Object.assign(map, { about }), {
        placeholder: "What this MAP is for",
      }),
    ),
  );
}

/**
 * An entry that exists is left as it is. Any name will do, even one that every object inherits.
 * @template T
 * @param {Record<string, T>} entries
 * @param {string} name
 * @param {T} value
 */
function define(entries, name, value) {
  const free = { value, enumerable: true, writable: true, configurable: true };
  return (Object.hasOwn(entries, name) ? entries : Object.defineProperty(entries, name, free))[name];
}

/**
 * @param {string} noun
 * @param {(name: string) => void} add
 */
function namer(noun, add) {
  const label = `The name of ${noun}`;
  const field = Object.assign(document.createElement("input"), { ariaLabel: label, placeholder: label });
  Object.assign(field, { required: true, maxLength: 200, pattern: ".*\\S.*" });
  const form = make("form", { className: "line" }, field, make("button", { type: "submit" }, `Add ${noun}`));
  form.onsubmit = (event) => {
    event.preventDefault();
    add(field.value.trim().replace(/\s+/g, " "));
  };
  return form;
}
