/** The sounds and effects that follow from the difference between two frames. */

/** @import { FrameView, GameView } from "../../messages.js" */
/** @import { Arena } from "./arena.js" */
/** @import { Sound } from "./sound.js" */

/**
 * @param {GameView} game
 * @param {FrameView | null} before
 * @param {FrameView} frame
 * @param {Sound} sound
 * @param {Arena} arena
 */
export function playFrameEffects(game, before, frame, sound, arena) {
  const changed = frame.phase !== before?.phase;
  if (frame.phase === "countdown" && (changed || frame.countdown !== before?.countdown)) sound.play("beep");
  if (changed && (frame.phase === "fight" || frame.phase === "finish")) sound.play("bell");
  if (frame.lesson?.progress === 1 && before?.lesson?.progress !== 1) sound.play("beep");
  if (before?.round !== frame.round) return;

  for (const impact of frame.impacts.filter((each) => each.frame >= before.frame)) {
    arena.strike(impact);
    sound.play(impact.blocked ? "block" : impact.target === 0 ? "hurt" : "hit");
  }
  for (const [index, { action, age }] of frame.fighters.entries()) {
    const earlier = before.fighters[index];
    const begins = action !== earlier.action || age < earlier.age;
    if (begins && game.moves[action].kind !== "none") sound.play(index === 0 ? "swing" : "warn");
  }
}
