/** What the viewer can do for a seat: quick phrases, typing, correcting, and choosing a player. */

import { byId, make, say, typed } from "../dom.js";
import { chosen, fill, offer, redraw, reveal } from "../parts.js";

/** @import { Game, Own, Send, Village } from "./protocol.js" */

const PHRASES = {
  talk: [
    "suspect",
    "trust",
    "vote",
    "request",
    "ask_why",
    "ask_who",
    "report_wolf",
    "report_human",
    "protect",
  ],
  whisper: ["attack"],
};
const text = typed("text", HTMLInputElement);

export class Controls {
  /** @type {number | null} The line whose meaning the next phrase corrects. */
  correcting = null;
  #seat = 1;
  /** @type {Send} */
  #send;

  /**
   * @param {Send} send
   * @param {() => void} refresh
   */
  constructor(send, refresh) {
    this.#send = (type, fields) => send(type, { seat: this.#seat, ...fields });
    byId("typed").onsubmit = (event) => {
      event.preventDefault();
      this.#send("type", { text: text.value });
      text.value = "";
    };
    byId("claim").onclick = () => this.#say("claim");
    byId("deny").onclick = () => this.#say("deny");
    byId("nothing").onclick = () => this.#say(null);
    byId("ready").onclick = () => this.#send("ready");
    byId("acting").onchange = refresh;
    byId("cancel").onclick = () => {
      this.correcting = null;
      refresh();
    };
  }

  /**
   * @param {Village} village
   * @param {Game} game
   */
  show(village, game) {
    const { words } = village;
    const acting = offer(
      "acting",
      game.own.map(({ seat }) => [seat, game.seats[seat - 1].name]),
    );
    const own = game.own.find(({ seat }) => String(seat) === acting);
    const talk = own?.phase === "talk" || own?.phase === "whisper" ? own.phase : null;
    this.#seat = own?.seat ?? 1;
    if (!talk) this.correcting = null;
    const corrects = this.correcting !== null;
    reveal({ acting: village.console && own, speech: talk, left: talk && !corrects });
    reveal({ log: game.winner && !village.study, leave: game.winner && village.study });
    reveal({ ready: talk && own?.canSpeak && !own.ready && !corrects, nothing: corrects, cancel: corrects });
    say("prompt", corrects ? words.correcting : prompt(village, game, own));
    say("left", fill(words.left, { count: own?.left ?? 0 }));
    say("ready", talk === "whisper" ? words.ready_whisper : words.ready);
    typed("speech", HTMLFieldSetElement).disabled = !(own?.canSpeak || corrects);
    typed("log", HTMLAnchorElement).href = `/_werewolf/${game.id}.log`;
    redraw("targets", [own?.targets, words], () =>
      (own?.targets ?? []).map((target) =>
        button(game.seats[target - 1].name, () => this.#send("choose", { target })),
      ),
    );
    if (talk) this.#showPhrases(village, game, talk);
  }

  /**
   * @param {Village} village
   * @param {Game} game
   * @param {keyof typeof PHRASES} talk
   */
  #showPhrases({ words, roles, villages }, game, talk) {
    const others = game.seats
      .filter(({ seat }) => seat !== this.#seat)
      .toSorted((a, b) => +b.alive - +a.alive);
    offer(
      "target",
      others.map(({ seat, name, alive }) => [seat, alive ? name : `${name} (${words.dead})`]),
    );
    offer(
      "claimed",
      villages[game.seats.length].map((role) => [role, roles[role]]),
    );
    byId("claimed").ariaLabel = words.act_claim;
    Object.assign(text, { placeholder: words.type_here, ariaLabel: words.type_here });
    redraw("phrases", [talk, words], () =>
      PHRASES[talk].map((act) => button(words[`act_${act}`], () => this.#say(act))),
    );
  }

  /** @param {string | null} act */
  #say(act) {
    const phrase = act && { act, target: Number(chosen("target")), role: chosen("claimed") };
    this.#send(this.correcting === null ? "say" : "correct", { line: this.correcting, phrase });
    this.correcting = null;
  }
}

/**
 * @param {Village} village
 * @param {Game} game
 * @param {Own | undefined} own
 */
function prompt({ words, console }, game, own) {
  if (game.winner) return console ? "" : words[game.won ? "won" : "lost"];
  if (!own) return "Take over an agent to type and vote for it.";
  if (!game.seats[own.seat - 1].alive) return words.out;
  if (own.phase && !own.ready) return words[own.phase];
  return game.night && !own.phase ? words.night : words.waiting;
}

/**
 * @param {string} label
 * @param {() => void} onclick
 */
function button(label, onclick) {
  return Object.assign(make("button", { type: "button" }, label), { onclick });
}
