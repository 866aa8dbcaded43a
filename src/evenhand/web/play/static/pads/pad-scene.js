/** Pad work on its canvas, and its sounds: the coach with the pads, the coming calls, and how each went. */

import { FRAMES_PER_SECOND, prepare, reducedMotion } from "../../../server/static/canvas.js";
import { FOOT_ROOM, STAGE_WIDTH, VIEW_WIDTH } from "../arena/viewport.js";
import { speak } from "../audio/speech.js";
import { placed } from "../fighter/fighter.js";
import { drawStage } from "../stages/stages.js";
import { CARD, drawCombination, drawLegsRequest, drawRun, drawVerdict } from "./captions.js";
import { drawCalls, drawLanes, isHit } from "./lanes.js";
import { drawPadHolder } from "./pad-holder.js";

/** @import { FrameView, GameView, PadsView } from "../../../messages.js" */
/** @import { Pen } from "../../../server/static/canvas.js" */
/** @import { Sound } from "../audio/sound.js" */
/** @typedef {Pick<FrameView, "phase" | "frame" | "pads">} PadFrame */

const MIDDLE = VIEW_WIDTH / 2;
const CARD_MARGIN = 14;
const [VERDICT_Y, TARGET_Y, COACH_TOP] = [208, 338, 246];
const COACH_HEIGHT = 304; // in the coach's own units
const RUN_CHEERED_EVERY = 10;

export class PadScene {
  #canvas;
  #backdrop = document.createElement("canvas");

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.#canvas = canvas;
  }

  /**
   * Everything moves with the round's frames, so it stands still when they do.
   * @param {Pick<GameView, "coach">} game
   * @param {PadFrame} shown
   * @param {number} [_seconds] Taken so that this can stand in for an arena.
   */
  draw(game, { phase, frame, pads: all }, _seconds) {
    const prepared = all && prepare(this.#canvas, VIEW_WIDTH);
    if (!prepared) return;
    const { pen, height } = prepared;
    // The calls that a pause interrupts are withdrawn, so they are not shown while the round waits.
    const pads = phase === "fight" ? all : { ...all, combination: null, coming: [], verdicts: [] };
    const { combination } = pads;
    const [floor, isMotionReduced] = [height - FOOT_ROOM, reducedMotion.matches];
    this.#drawBackdrop(pen, height);
    const drawHolder = () =>
      drawPadHolder(pen, game.coach, pads, frame, { isMotionReduced, isOver: phase === "finish" });
    placed(pen, [MIDDLE, floor], 0, drawHolder, (floor - COACH_TOP) / COACH_HEIGHT);
    placed(pen, [MIDDLE, TARGET_Y], 0, () => drawCalls(pen, pads, frame, isMotionReduced));
    if (combination)
      placed(pen, [CARD_MARGIN, CARD_MARGIN], 0, () => drawCombination(pen, game, combination));
    placed(pen, [VIEW_WIDTH - CARD.width - CARD_MARGIN, CARD_MARGIN], 0, () => drawRun(pen, pads));
    const asksForLegs = pads.waitsForLegs && phase === "fight";
    placed(pen, [MIDDLE, VERDICT_Y], 0, () =>
      asksForLegs ? drawLegsRequest(pen) : drawVerdict(pen, pads, frame, isMotionReduced),
    );
  }

  /**
   * The view never moves, so this is kept at the canvas's own size. Copying it unscaled is much the cheapest.
   * @param {Pen} pen
   * @param {number} height
   */
  #drawBackdrop(pen, height) {
    const [backdrop, canvas] = [this.#backdrop, this.#canvas];
    if (backdrop.width !== canvas.width || backdrop.height !== canvas.height) {
      Object.assign(backdrop, { width: canvas.width, height: canvas.height });
      const kept = /** @type {Pen} */ (backdrop.getContext("2d", { alpha: false }));
      kept.setTransform(pen.getTransform());
      paintBackdrop(kept, height);
    }
    pen.save();
    pen.resetTransform();
    pen.drawImage(backdrop, 0, 0);
    pen.restore();
  }
}

/**
 * @param {Pen} pen
 * @param {number} height
 */
function paintBackdrop(pen, height) {
  const floor = height - FOOT_ROOM;
  placed(pen, [(VIEW_WIDTH - STAGE_WIDTH) / 2, floor], 0, () => drawStage(pen, "dojo", floor, FOOT_ROOM));
  placed(pen, [MIDDLE, TARGET_Y], 0, () => drawLanes(pen, height - TARGET_Y));
}

/**
 * The beat, the sound of each verdict, and the name of each new combination.
 * @param {GameView} _game Taken so that this is called as a fight's effects are.
 * @param {PadFrame | null} before
 * @param {PadFrame} shown
 * @param {Sound} sound
 */
export function playPadEffects(_game, before, { frame, pads }, sound) {
  if (!pads || !before?.pads || frame <= before.frame) return;
  const beat = Math.floor(frame / pads.beatFrames);
  if (before.frame === 0 || beat > Math.floor(before.frame / pads.beatFrames))
    sound.beat(beat, pads.beatFrames / FRAMES_PER_SECOND);
  playVerdicts(before.frame, before.pads, pads, sound);
  const { combination } = pads;
  if (combination && combination.announcedAt > before.frame)
    speak(combination.title, { interrupt: true, repeat: true });
}

/**
 * @param {number} heardUntil A frame.
 * @param {PadsView} before
 * @param {PadsView} pads
 * @param {Sound} sound
 */
function playVerdicts(heardUntil, before, { verdicts, strayedAt, run }, sound) {
  for (const judged of verdicts.filter(({ judgedAt }) => judgedAt > heardUntil)) {
    if (judged.verdict === "on_beat") sound.play("pad");
    else sound.play(isHit(judged) ? "pad_off" : "miss");
  }
  if (strayedAt !== before.strayedAt) sound.play("miss");
  if (Math.floor(run / RUN_CHEERED_EVERY) > Math.floor(before.run / RUN_CHEERED_EVERY)) sound.play("run");
}
