/** The fight on its canvas: scenery, both fighters, and what happens between them. */

import { COLOURS, disc, label, prepare } from "../../server/static/canvas.js";
import { tr } from "../../server/static/translation.js";
import { drawFireball, drawImpact, EFFECT_SECONDS } from "./effects.js";
import { drawFigure, LOOKS } from "./fighter.js";
import { CHEER, FIGURE_HEIGHT, mix, poseOf, strikingParts } from "./fighter-poses.js";
import { drawScenery } from "./scenery.js";
import { approach, clamp, STAGE_WIDTH, VIEW_WIDTH, Viewport } from "./viewport.js";

/** @import { FighterView, FrameView, GameView, ImpactView, MoveView } from "../../messages.js" */
/** @import { Pen, Point } from "../../server/static/canvas.js" */
/** @import { Pose } from "./fighter-poses.js" */
/** @typedef {Pick<GameView, "moves" | "height"> & Partial<Pick<GameView, "jumps" | "motions">>} Cast */
/** @typedef {Pick<FrameView, "phase" | "fighters" | "shots"> & Partial<Pick<FrameView, "hint">>} Scene */

const FOOT_ROOM = 62;
const POSE_SECONDS = 0.03;
const FINISH_POSE_SECONDS = 0.12;
const SHAKE_SECONDS = 0.15;
const WARNING_DISTANCE = 130; // How far short of the player an attack may be and still be announced.
const calm = matchMedia("(prefers-reduced-motion: reduce)");

export class Arena {
  #canvas;
  #viewport;
  /** @type {Pose[]} */
  #poses = [];
  /** @type {{impact: ImpactView, x: number, since: number}[]} */
  #effects = [];
  #now = Number.NEGATIVE_INFINITY;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {number} maxZoom
   */
  constructor(canvas, maxZoom) {
    this.#canvas = canvas;
    this.#viewport = new Viewport(calm.matches ? 1 : maxZoom);
  }

  /** @param {ImpactView} impact */
  strike(impact) {
    const [target, attacker] = [impact.target, 1 - impact.target].map(
      (index) => this.#viewport.places[index],
    );
    this.#effects.push({ impact, x: target + 40 * Math.sign(attacker - target), since: this.#now });
  }

  /**
   * @param {Cast} cast
   * @param {Scene} scene
   * @param {number} now In seconds.
   */
  draw(cast, scene, now) {
    const elapsed = now - this.#now;
    this.#now = now;
    this.#effects = this.#effects.filter(({ since }) => now - since < EFFECT_SECONDS);
    this.#viewport.follow(scene.fighters, elapsed);
    const prepared = prepare(this.#canvas, VIEW_WIDTH);
    if (!prepared) return;
    const { pen, height } = prepared;
    this.#viewport.apply(pen, height - FOOT_ROOM);
    drawScenery(pen, height - FOOT_ROOM, FOOT_ROOM);
    const shakes = this.#effects.some(({ impact, since }) => !impact.blocked && now - since < SHAKE_SECONDS);
    if (shakes && !calm.matches) pen.translate(5 * Math.sin(90 * now), 0);

    // The one who attacks is drawn last, so that the striking limb shows.
    for (const index of cast.moves[scene.fighters[0].action].kind === "none" ? [0, 1] : [1, 0]) {
      this.#drawFighter(pen, cast, scene, index, elapsed);
    }
    for (const { owner, x, y, size } of scene.phase === "finish" ? [] : scene.shots) {
      drawFireball(pen, [x, -y], size / 2, owner === 0 ? COLOURS.good : COLOURS.bad, now);
    }
    for (const { impact, x, since } of this.#effects) {
      drawImpact(pen, impact, [x, -impact.y], (now - since) / EFFECT_SECONDS);
    }
    const answer = scene.phase === "fight" && answerTo(cast, scene);
    const x = clamp(this.#viewport.places[0], 100, STAGE_WIDTH - 100);
    if (answer) label(pen, answer, [x, -cast.height - 70], 50, COLOURS.ink);
    if (scene.phase === "fight" && scene.hint) {
      const colour = scene.hint.endsWith("left") ? COLOURS.left : COLOURS.right;
      label(pen, (cast.motions?.[scene.hint] ?? "").toUpperCase(), [x, -cast.height - 24], 32, colour);
    }
  }

  /**
   * @param {Pen} pen
   * @param {Cast} cast
   * @param {Scene} scene
   * @param {number} index
   * @param {number} elapsed
   */
  #drawFighter(pen, cast, { phase, fighters }, index, elapsed) {
    const over = phase === "finish";
    const fighter = over ? { ...fighters[index], action: "STAND", y: 0 } : fighters[index];
    const scale = cast.height / FIGURE_HEIGHT;
    const move = cast.moves[fighter.action];
    /** @type {Point} */
    const reach = [move.reach[0] / scale, move.reach[1] / scale];
    const cheers = over && fighter.hp > fighters[1 - index].hp;
    const wanted = cheers ? CHEER : poseOf(fighter, { ...move, reach }, this.#now + index);
    const share = approach(0, 1, elapsed, over ? FINISH_POSE_SECONDS : POSE_SECONDS);
    this.#poses[index] = mix(this.#poses[index] ?? wanted, wanted, share);

    pen.save();
    pen.translate(this.#viewport.places[index], 0);
    pen.save();
    pen.scale(1, 0.17);
    disc(pen, [0, 10], (90 * scale) / (1 + fighter.y / 300), "#0007");
    pen.restore();
    pen.translate(0, -fighter.y);
    pen.scale(scale * fighter.facing, -scale);
    const glowing = isComing(fighter, move) ? strikingParts(fighter, move) : [];
    drawFigure(pen, this.#poses[index], LOOKS[index], fighter.facing === 1 ? "right" : "left", glowing);
    pen.restore();
  }
}

/**
 * @param {FighterView} fighter
 * @param {MoveView} move
 */
function isComing({ age }, move) {
  return move.kind !== "none" && age <= move.startup + (move.shoots ? 0 : move.active);
}

/**
 * What stops the attack that the opponent has begun. No guard stops a throw, and a standing one no sweep.
 * @param {Cast} cast
 * @param {Scene} scene
 */
function answerTo({ moves, jumps }, { fighters: [player, opponent], shots }) {
  const move = moves[opponent.action];
  const near = move.shoots || Math.abs(player.x - opponent.x) < move.reach[0] + WARNING_DISTANCE;
  const evasion = jumps ? tr("JUMP!") : tr("GIVE WAY!");
  if (near && isComing(opponent, move)) return ["low", "throw"].includes(move.kind) ? evasion : tr("GUARD!");
  return shots.some(({ owner, x }) => owner === 1 && (x - player.x) * player.facing > 0)
    ? tr("GUARD!")
    : null;
}
