/** Werewolf's page. With the console's key after the # of its address, it is the experimenter's. */

import { Connection } from "../../server/static/connection.js";
import { byId, byIdAs, make, setText } from "../../server/static/dom.js";
import { redraw, selected, setOptions, setVisible } from "../../server/static/redraw.js";
import { language, tr } from "../../server/static/translation.js";
import { showChat, showSeats } from "./chat.js";
import { Controls } from "./controls.js";
import { clearName, rememberName } from "./player-name.js";
import { bindSetup, showSetup } from "./setup.js";

/** @import { ConsoleView, VillageView, WerewolfGameView, WerewolfMessages, WerewolfRequest } from "../../messages.js" */

const key = new URLSearchParams(location.hash.slice(1)).get("console");
const memory = key ? sessionStorage : localStorage;
const POWERS = {
  VILLAGER: tr("You have no power but your voice and your vote."),
  SEER: tr("Each night you learn whether one player is a wolf."),
  MEDIUM: tr("Each morning you learn whether the executed player was a wolf."),
  BODYGUARD: tr("Each night you shield another player from the attack."),
  WEREWOLF: tr("Each night the wolves kill one human. By day, pass for one."),
  POSSESSED: tr("You win with the wolves, but do not know them, and test as human."),
};
/** @type {VillageView | null} */
let village = null;

/** @type {Connection<WerewolfMessages, WerewolfRequest>} */
const connection = new Connection(
  {
    village: (message) => {
      village = message;
      if (message.game && !message.study) memory.setItem("werewolf-game", message.game.id);
      if (message.game) rememberName();
      refresh();
    },
    deleted: ({ message }) => {
      clearName();
      setText("trouble", message);
    },
    problem: ({ message }) => setText("trouble", message),
  },
  (reason) =>
    setText(
      "trouble",
      village ? tr("The connection is lost. The game is saved, and goes on when Evenhand is back.") : reason,
    ),
  () => join(memory.getItem("werewolf-game")),
);
const controls = new Controls(send, refresh);
bindSetup(send, refresh);

/** @param {WerewolfRequest} request */
function send(request) {
  setText("trouble", "");
  connection.send(request);
}

/** @param {string | null} game */
function join(game) {
  send({ type: "join", language, game, key });
}

function refresh() {
  if (!village) return;
  const { game } = village;
  document.body.dataset.phase = game?.winner ? "over" : game || village.console ? "playing" : "setup";
  showSetup(village);
  setVisible({
    games: village.console,
    console: village.console,
    "fast-box": !village.console,
    again: !village.console && !village.study,
    language: !village.study,
  });
  setVisible({ controls: game, home: location.pathname === "/werewolf" });
  setText("who", village.console ? "The experimenter's console" : game ? introduction(village, game) : "");
  if (village.console) showConsole(village.console, game);
  if (!game) return;
  byIdAs("fast", HTMLInputElement).checked = game.fast;
  showSeats(village, game, send);
  showChat(game, (line) => {
    controls.correcting = line;
    refresh();
    byId("target").focus();
  });
  controls.show(village, game);
}

/**
 * @param {VillageView} village
 * @param {WerewolfGameView} game
 */
function introduction({ roles }, { seats: [{ name, role }] }) {
  return `${tr("You are {name}. Your role: {role}.", { name, role: roles[role ?? ""] })} ${role ? POWERS[role] : ""}`;
}

/**
 * @param {ConsoleView} console
 * @param {WerewolfGameView | null} game
 */
function showConsole({ games, rate, intentions }, game) {
  setOptions(
    "games",
    games.map(([id, player, startedAt]) => [id, `${player}, ${new Date(startedAt).toLocaleTimeString()}`]),
    game?.id,
  );
  /** @param {number | null} seat */
  const name = (seat) => (seat && game ? game.seats[seat - 1].name : "nobody");
  redraw("console", [game?.id, intentions], () => [
    make("b", {}, game ? `Dominance rate: ${rate ?? "not adjusted"}` : "No game has begun."),
    ...intentions.map(([{ day, kind, target, outcome }, prevailed]) =>
      make(
        "p",
        {},
        `Day ${day}: ${kind} ${name(target)}. ${prevailed ? "Prevailed" : `It was ${name(outcome)}`}.`,
      ),
    ),
  ]);
}

byId("games").onchange = () => join(selected("games"));
byId("fast").onchange = () => send({ type: village?.game?.fast ? "slow" : "fast" });
byId("leave").onclick = () => send({ type: "leave" });
byId("again").onclick = () => {
  if (!village?.game?.winner && !confirm(tr("Leave this game, and start a new one?"))) return;
  memory.removeItem("werewolf-game");
  join(null);
};
