/** What the viewer can do for a seat: quick phrases, typing, correcting, and choosing a player. */

import { byId, byIdAs, make, setText } from "../../server/static/dom.js";
import { redraw, selected, setOptions, setVisible } from "../../server/static/redraw.js";
import { tr, trPlural } from "../../server/static/translation.js";

/** @import { JoinGame, OwnSeatView, Phrase, StartWerewolf, VillageView, WerewolfGameView, WerewolfRequest } from "../../messages.js" */

/** @type {Record<"talk" | "whisper", [Phrase["act"], string][]>} */
const PHRASES = {
  talk: [
    ["suspect", tr("Suspect")],
    ["trust", tr("Trust")],
    ["vote", tr("My vote")],
    ["request", tr("Ask for a vote")],
    ["ask_why", tr("Ask why")],
    ["ask_who", tr("Ask their vote")],
    ["report_wolf", tr("Report a wolf")],
    ["report_human", tr("Report a human")],
    ["protect", tr("Ask to protect")],
  ],
  whisper: [["attack", tr("Attack")]],
};
const PROMPTS = {
  talk: tr("Talk it over."),
  whisper: tr("Only the wolves can hear you."),
  vote: tr("Whom do you vote to execute?"),
  divine: tr("Whom do you divine?"),
  guard: tr("Whom do you guard?"),
  attack: tr("Whom do you attack?"),
};
/** @typedef {Exclude<WerewolfRequest, JoinGame | StartWerewolf>} SeatRequest */

const text = byIdAs("text", HTMLInputElement);

export class Controls {
  /** @type {number | null} The line whose meaning the next phrase corrects. */
  correcting = null;
  #seat = 1;
  #send;

  /**
   * @param {(request: WerewolfRequest) => void} send
   * @param {() => void} refresh
   */
  constructor(send, refresh) {
    this.#send = (/** @type {SeatRequest} */ request) => send({ ...request, seat: this.#seat });
    byId("typed").onsubmit = (event) => {
      event.preventDefault();
      this.#send({ type: "type", text: text.value });
      text.value = "";
    };
    byId("claim").onclick = () => this.#sayPhrase("claim");
    byId("deny").onclick = () => this.#sayPhrase("deny");
    byId("nothing").onclick = () => this.#sayPhrase(null);
    byId("ready").onclick = () => this.#send({ type: "ready" });
    byId("acting").onchange = refresh;
    byId("cancel").onclick = () => {
      this.correcting = null;
      refresh();
    };
  }

  /**
   * @param {VillageView} village
   * @param {WerewolfGameView} game
   */
  show(village, game) {
    const acting = setOptions(
      "acting",
      game.own.map(({ seat }) => [seat, game.seats[seat - 1].name]),
    );
    const own = game.own.find(({ seat }) => String(seat) === acting);
    const talk = own?.phase === "talk" || own?.phase === "whisper" ? own.phase : null;
    this.#seat = own?.seat ?? 1;
    if (!talk) this.correcting = null;
    const corrects = this.correcting !== null;
    setVisible({ acting: village.console && own, speech: talk, left: talk && !corrects });
    setVisible({ log: game.winner && !village.study, leave: game.winner && village.study });
    setVisible({
      ready: talk && own?.canSpeak && !own.ready && !corrects,
      nothing: corrects,
      cancel: corrects,
    });
    setText("prompt", corrects ? tr("Choose the phrase that you meant.") : prompt(village, game, own));
    setText("left", trPlural("{count} message left", "{count} messages left", { count: own?.left ?? 0 }));
    setText("ready", talk === "whisper" ? tr("Done whispering") : tr("Ready to vote"));
    byIdAs("speech", HTMLFieldSetElement).disabled = !(own?.canSpeak || corrects);
    byIdAs("log", HTMLAnchorElement).href = `/_werewolf/${game.id}.log`;
    redraw("targets", own?.targets, () =>
      (own?.targets ?? []).map((target) =>
        button(game.seats[target - 1].name, () => this.#send({ type: "choose", target })),
      ),
    );
    if (talk) this.#showPhrases(village, game, talk);
  }

  /**
   * @param {VillageView} village
   * @param {WerewolfGameView} game
   * @param {keyof typeof PHRASES} talk
   */
  #showPhrases({ roles, villages }, game, talk) {
    const others = game.seats
      .filter(({ seat }) => seat !== this.#seat)
      .toSorted((a, b) => +b.alive - +a.alive);
    setOptions(
      "target",
      others.map(({ seat, name, alive }) => [seat, alive ? name : `${name} (${tr("dead")})`]),
    );
    setOptions(
      "claimed",
      villages[game.seats.length].map((role) => [role, roles[role]]),
    );
    redraw("phrases", talk, () =>
      PHRASES[talk].map(([act, words]) => button(words, () => this.#sayPhrase(act))),
    );
  }

  /** @param {Phrase["act"] | null} act */
  #sayPhrase(act) {
    const role = /** @type {Phrase["role"]} */ (selected("claimed"));
    const phrase = act && { act, target: Number(selected("target")), role };
    if (this.correcting !== null) this.#send({ type: "correct", line: this.correcting, phrase });
    else if (phrase) this.#send({ type: "say", phrase });
    this.correcting = null;
  }
}

/**
 * @param {VillageView} village
 * @param {WerewolfGameView} game
 * @param {OwnSeatView | undefined} own
 */
function prompt({ console }, game, own) {
  if (game.winner) return console ? "" : game.won ? tr("Your side has won.") : tr("Your side has lost.");
  if (!own) return "Take over an agent to type and vote for it.";
  if (!game.seats[own.seat - 1].alive) return tr("You are out of the game, and can watch.");
  if (own.phase && !own.ready) return PROMPTS[own.phase];
  return game.night && !own.phase ? tr("It is night.") : tr("Waiting for the others…");
}

/**
 * @param {string} label
 * @param {() => void} onclick
 */
function button(label, onclick) {
  return Object.assign(make("button", { type: "button" }, label), { onclick });
}
