/** Werewolf's page. With the console's key after the # of its address, it is the experimenter's. */

import { Connection } from "../connection.js";
import { byId, make, say, typed } from "../dom.js";
import { chosen, fill, offer, redraw, reveal } from "../parts.js";
import { showChat, showSeats } from "./chat.js";
import { Controls } from "./controls.js";
import { bindSetup, showSetup } from "./setup.js";

/** @import { Console, Game, Village } from "./protocol.js" */

const key = new URLSearchParams(location.hash.slice(1)).get("console");
const memory = key ? sessionStorage : localStorage;
const preferred = navigator.languages
  .map((tag) => tag.slice(0, 2))
  .find((code) => ["en", "ja", "zh"].includes(code));
let language = memory.getItem("werewolf-language") ?? preferred ?? "en";
/** @type {Village | null} */
let village = null;

const connection = new Connection(
  {
    village: (/** @type {Village} */ message) => {
      village = message;
      if (message.game && !message.study) memory.setItem("werewolf-game", message.game.id);
      refresh();
    },
    problem: ({ message }) => say("trouble", message),
  },
  (reason) => say("trouble", village?.words.lost_server ?? reason),
  () => join(memory.getItem("werewolf-game")),
);
const controls = new Controls(send, refresh);
bindSetup(send, refresh);

/**
 * @param {string} type
 * @param {object} [fields]
 */
function send(type, fields) {
  say("trouble", "");
  connection.send(type, fields);
}

/** @param {string | null} game */
function join(game) {
  send("join", { language, game, key });
}

function refresh() {
  if (!village) return;
  const { words, game } = village;
  document.documentElement.lang = village.study?.language ?? language;
  document.body.dataset.phase = game?.winner ? "over" : game || village.console ? "playing" : "setup";
  for (const part of document.querySelectorAll("[data-word]"))
    if (part instanceof HTMLElement) part.textContent = words[part.dataset.word ?? ""];
  offer("language", Object.entries(village.languages), language);
  showSetup(village);
  reveal({
    games: village.console,
    console: village.console,
    "fast-box": !village.console,
    again: !village.console && !village.study,
    language: !village.study,
  });
  reveal({ controls: game, home: location.pathname === "/werewolf" });
  say("who", village.console ? "The experimenter's console" : game ? introduction(village, game) : "");
  if (village.console) showConsole(village.console, game);
  if (!game) return;
  typed("fast", HTMLInputElement).checked = game.fast;
  showSeats(village, game, send);
  showChat(village, game, (line) => {
    controls.correcting = line;
    refresh();
    byId("target").focus();
  });
  controls.show(village, game);
}

/**
 * @param {Village} village
 * @param {Game} game
 */
function introduction({ words, roles }, { seats: [{ name, role }] }) {
  return `${fill(words.you_are, { name, role: roles[role ?? ""] })} ${words[`power_${role}`]}`;
}

/**
 * @param {Console} console
 * @param {Game | null} game
 */
function showConsole({ games, rate, intentions }, game) {
  offer(
    "games",
    games.map(({ id, player, startedAt }) => [id, `${player}, ${new Date(startedAt).toLocaleTimeString()}`]),
    game?.id,
  );
  /** @param {number | null} seat */
  const name = (seat) => (seat && game ? game.seats[seat - 1].name : "nobody");
  redraw("console", [game?.id, intentions], () => [
    make("b", {}, game ? `Dominance rate: ${rate ?? "not adjusted"}` : "No game has begun."),
    ...intentions.map(({ day, kind, target, outcome, prevailed }) =>
      make(
        "p",
        {},
        `Day ${day}: ${kind} ${name(target)}. ${prevailed ? "Prevailed" : `It was ${name(outcome)}`}.`,
      ),
    ),
  ]);
}

byId("language").onchange = () => {
  language = chosen("language");
  memory.setItem("werewolf-language", language);
  join(village?.game?.id ?? null);
};
byId("games").onchange = () => join(chosen("games"));
byId("fast").onchange = () => send(village?.game?.fast ? "slow" : "fast");
byId("leave").onclick = () => send("leave");
byId("again").onclick = () => {
  if (!village?.game?.winner && !confirm(`${village?.words.again}?`)) return;
  memory.removeItem("werewolf-game");
  join(null);
};
