/** The seats and the chat. */

import { byId, make, say } from "../dom.js";
import { fill, redraw } from "../parts.js";

/** @import { Game, Line, Seat, Send, Village } from "./protocol.js" */

const PERSON = 1;
const NEAR_THE_END = 80; // pixels
/** @type {string[]} What each of the chat's items shows. */
let shown = [];

/**
 * @param {Village} village
 * @param {Game} game
 * @param {Send} send
 */
export function showSeats(village, game, send) {
  const taken = game.own.map((own) => own.seat);
  redraw("seats", [game.id, game.seats, taken, village.words], () =>
    game.seats.map((seat) => {
      const item = seatItem(village, game, seat);
      if (village.console && seat.seat !== PERSON) {
        const box = make("input", { type: "checkbox", checked: taken.includes(seat.seat) });
        box.onchange = () => send(taken.includes(seat.seat) ? "give" : "take", { seat: seat.seat });
        item.append(make("label", { className: "aside" }, box, ` Take over ${seat.name}`));
      }
      return item;
    }),
  );
}

/**
 * @param {Village} village
 * @param {Game} game
 * @param {Seat} seat
 */
function seatItem({ words, roles, console }, game, { seat, alive, role, claim, vote }) {
  const facts = [
    alive ? "" : words.dead,
    claim ? fill(words.claims, { role: roles[claim] }) : "",
    vote && alive ? fill(words.votes_for, { target: game.seats[vote - 1].name }) : "",
  ];
  const known = [seat === PERSON && !console ? words.you : "", role ? roles[role] : ""]
    .filter(Boolean)
    .join(", ");
  const small = make("small", { className: "aside" }, facts.filter(Boolean).join(" · ") || "\u00a0");
  return make(
    "li",
    { className: alive ? "" : "dead" },
    nameOf(game, seat),
    known ? ` (${known})` : "",
    small,
  );
}

/**
 * Only new and changed lines are touched, so that a screen reader announces those alone.
 * @param {Village} village
 * @param {Game} game
 * @param {(line: number) => void} correct
 */
export function showChat({ words }, game, correct) {
  const chat = byId("chat");
  const follows = chat.scrollHeight - chat.scrollTop - chat.clientHeight < NEAR_THE_END;
  const wanted = game.lines.map((line) => JSON.stringify([game.id, words.title, line]));
  while (chat.children.length > wanted.length) chat.lastChild?.remove();
  game.lines.forEach((line, at) => {
    if (wanted[at] === shown[at]) return;
    const item = lineItem(words, game, line, () => correct(at));
    if (chat.children[at]) chat.children[at].replaceWith(item);
    else chat.append(item);
  });
  shown = wanted;
  say("typing", game.typing ? fill(words.typing, { name: game.seats[game.typing - 1].name }) : "");
  if (follows) requestAnimationFrame(() => chat.scrollTo(0, chat.scrollHeight));
}

/**
 * @param {Record<string, string>} words
 * @param {Game} game
 * @param {Line} line
 * @param {() => void} correct
 */
function lineItem(words, game, { kind, seat, text, understood, correctable }, correct) {
  if (seat === null) return make("li", { className: kind }, text);
  const whispered = kind === "whisper" ? ` (${words.wolves_only})` : "";
  const className = seat === PERSON ? `${kind} own` : kind;
  const item = make("li", { className }, nameOf(game, seat), `${whispered}  `, make("span", {}, text));
  if (understood === undefined) return item;
  const note = make(
    "small",
    { className: "aside" },
    understood ? `${words.understood} ${understood} ` : `${words.not_understood} `,
  );
  if (correctable)
    note.append(Object.assign(make("button", { type: "button" }, words.correct), { onclick: correct }));
  item.append(note);
  return item;
}

/**
 * @param {Game} game
 * @param {number} seat
 */
function nameOf(game, seat) {
  const name = make("b", {}, game.seats[seat - 1].name);
  if (game.seats[seat - 1].alive) name.style.color = `hsl(${(seat * 137) % 360} 85% 78%)`;
  return name;
}
