/** The seats and the chat. */

import { byId, make, setText } from "../../server/static/dom.js";
import { redraw } from "../../server/static/redraw.js";
import { tr } from "../../server/static/translation.js";

/** @import { LineView, SeatView, VillageView, WerewolfGameView, WerewolfRequest } from "../../messages.js" */

const PERSON = 1;
const NEAR_THE_END = 80; // pixels
/** @type {string[]} What each of the chat's items shows. */
let shown = [];

/**
 * @param {VillageView} village
 * @param {WerewolfGameView} game
 * @param {(request: WerewolfRequest) => void} send
 */
export function showSeats(village, game, send) {
  const taken = game.own.map((own) => own.seat);
  redraw("seats", [game.id, game.seats, taken], () =>
    game.seats.map((seat) => {
      const item = seatItem(village, game, seat);
      if (village.console && seat.seat !== PERSON) {
        const box = make("input", { type: "checkbox", checked: taken.includes(seat.seat) });
        box.onchange = () => send({ type: taken.includes(seat.seat) ? "give" : "take", seat: seat.seat });
        item.append(make("label", { className: "aside" }, box, ` Take over ${seat.name}`));
      }
      return item;
    }),
  );
}

/**
 * @param {VillageView} village
 * @param {WerewolfGameView} game
 * @param {SeatView} seat
 */
function seatItem({ roles, console }, game, { seat, alive, role, claim, vote }) {
  const facts = [
    alive ? "" : tr("dead"),
    claim ? tr("claims {role}", { role: roles[claim] }) : "",
    vote && alive ? tr("→ {target}", { target: game.seats[vote - 1].name }) : "",
  ];
  const known = [seat === PERSON && !console ? tr("you") : "", role ? roles[role] : ""]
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
 * @param {WerewolfGameView} game
 * @param {(line: number) => void} correct
 */
export function showChat(game, correct) {
  const chat = byId("chat");
  const follows = chat.scrollHeight - chat.scrollTop - chat.clientHeight < NEAR_THE_END;
  const wanted = game.lines.map((line) => JSON.stringify([game.id, line]));
  while (chat.children.length > wanted.length) chat.lastChild?.remove();
  game.lines.forEach((line, at) => {
    if (wanted[at] === shown[at]) return;
    const item = lineItem(game, line, () => correct(at));
    if (chat.children[at]) chat.children[at].replaceWith(item);
    else chat.append(item);
  });
  shown = wanted;
  setText("typing", game.typing ? tr("{name} is typing…", { name: game.seats[game.typing - 1].name }) : "");
  if (follows) requestAnimationFrame(() => chat.scrollTo(0, chat.scrollHeight));
}

/**
 * @param {WerewolfGameView} game
 * @param {LineView} line
 * @param {() => void} correct
 */
function lineItem(game, { kind, seat, text, understood, correctable }, correct) {
  if (seat === null) return make("li", { className: kind }, text);
  const whispered = kind === "whisper" ? ` (${tr("wolves only")})` : "";
  const className = seat === PERSON ? `${kind} own` : kind;
  const item = make("li", { className }, nameOf(game, seat), `${whispered}  `, make("span", {}, text));
  if (understood === undefined) return item;
  const note = make(
    "small",
    { className: "aside" },
    understood ? `${tr("Understood as:")} ${understood} ` : `${tr("Not understood.")} `,
  );
  if (correctable)
    note.append(Object.assign(make("button", { type: "button" }, tr("Correct")), { onclick: correct }));
  item.append(note);
  return item;
}

/**
 * @param {WerewolfGameView} game
 * @param {number} seat
 */
function nameOf(game, seat) {
  const name = make("b", {}, game.seats[seat - 1].name);
  if (game.seats[seat - 1].alive) name.style.color = `hsl(${(seat * 137) % 360} 85% 78%)`;
  return name;
}
