/** The fight on its canvas: scenery, both fighters, and what happens between them. */

import { drawFireball, drawImpact, EFFECT_SECONDS } from "./effects.js";
import { drawFigure, LOOKS } from "./figure.js";
import { COLOURS, disc, label, prepare } from "./paint.js";
import { CHEER, FIGURE_HEIGHT, mix, poseOf, strikingParts } from "./poses.js";
import { drawScenery } from "./scenery.js";

/** @import { Pen, Point } from "./paint.js" */
/** @import { Pose } from "./poses.js" */
/** @import { Fighter, Frame, Game, Impact, Move } from "./protocol.js" */
/** @typedef {Pick<Game, "moves" | "height">} Cast */
/** @typedef {Pick<Frame, "phase" | "fighters" | "shots">} Scene */

const STAGE_WIDTH = 960;
const MARGIN = 40;
const FOOT_ROOM = 62;
const BLEND_SECONDS = 0.03;
const SHAKE_SECONDS = 0.15;
const WARNING_DISTANCE = 130; // How far short of the player an attack may be and still be announced.
const calm = matchMedia("(prefers-reduced-motion: reduce)");

export class Arena {
  #canvas;
  #width;
  /** @type {Pose[]} */
  #poses = [];
  /** @type {{impact: Impact, x: number, since: number}[]} */
  #effects = [];
  #drawnAt = 0;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {number} width How much of the stage shows.
   */
  constructor(canvas, width = STAGE_WIDTH + 2 * MARGIN) {
    this.#canvas = canvas;
    this.#width = width;
  }

  /**
   * @param {Impact} impact
   * @param {Scene} scene
   */
  strike(impact, { fighters }) {
    const [target, attacker] = [fighters[impact.target], fighters[1 - impact.target]];
    const x = target.x + 40 * Math.sign(attacker.x - target.x);
    this.#effects.push({ impact, x, since: this.#drawnAt });
  }

  /**
   * @param {Cast} cast
   * @param {Scene} scene
   * @param {number} seconds
   */
  draw(cast, scene, seconds) {
    const blend = 1 - Math.exp((this.#drawnAt - seconds) / BLEND_SECONDS);
    this.#drawnAt = seconds;
    this.#effects = this.#effects.filter(({ since }) => seconds - since < EFFECT_SECONDS);
    const prepared = prepare(this.#canvas, this.#width);
    if (!prepared) return;
    const { pen, height } = prepared;
    drawScenery(pen, this.#width, height, height - FOOT_ROOM);
    pen.translate((this.#width - STAGE_WIDTH) / 2 + this.#shake(seconds), height - FOOT_ROOM);

    // The one who attacks is drawn last, so that the striking limb shows.
    for (const index of cast.moves[scene.fighters[0].action].kind === "none" ? [0, 1] : [1, 0]) {
      this.#drawFighter(pen, cast, scene, index, seconds, blend);
    }
    for (const { owner, x, y, size } of scene.shots) {
      drawFireball(pen, [x, -y], size / 2, owner === 0 ? COLOURS.good : COLOURS.bad, seconds);
    }
    for (const { impact, x, since } of this.#effects) {
      drawImpact(pen, impact, [x, -impact.y], (seconds - since) / EFFECT_SECONDS);
    }
    const answer = scene.phase === "fight" && answerTo(cast, scene);
    if (answer) {
      const x = Math.min(Math.max(scene.fighters[0].x, 100), STAGE_WIDTH - 100);
      label(pen, answer, [x, -cast.height - 75], 58, COLOURS.ink);
    }
  }

  /** @param {number} seconds */
  #shake(seconds) {
    const shakes = this.#effects.some(
      ({ impact, since }) => !impact.blocked && seconds - since < SHAKE_SECONDS,
    );
    return shakes && !calm.matches ? 5 * Math.sin(90 * seconds) : 0;
  }

  /**
   * @param {Pen} pen
   * @param {Cast} cast
   * @param {Scene} scene
   * @param {number} index
   * @param {number} seconds
   * @param {number} blend
   */
  #drawFighter(pen, cast, { phase, fighters }, index, seconds, blend) {
    const fighter = fighters[index];
    const scale = cast.height / FIGURE_HEIGHT;
    const move = cast.moves[fighter.action];
    /** @type {Point} */
    const reach = [move.reach[0] / scale, move.reach[1] / scale];
    const over = phase === "finish";
    const acting = over ? { ...fighter, action: "STAND" } : fighter;
    const wanted =
      over && fighter.hp > fighters[1 - index].hp
        ? CHEER
        : poseOf(acting, { ...cast.moves[acting.action], reach }, seconds + index);
    this.#poses[index] = mix(this.#poses[index] ?? wanted, wanted, over ? blend / 3 : blend);

    pen.save();
    pen.translate(fighter.x, 0);
    pen.save();
    pen.scale(1, 0.17);
    disc(pen, [0, 10], (90 * scale) / (1 + fighter.y / 300), "#0007");
    pen.restore();
    pen.translate(0, over ? 0 : -fighter.y);
    pen.scale(scale * fighter.facing, -scale);
    const glowing = !over && isComing(fighter, move) ? strikingParts(fighter, move) : [];
    drawFigure(pen, this.#poses[index], LOOKS[index], fighter.facing === 1 ? "right" : "left", glowing);
    pen.restore();
  }
}

/**
 * @param {Fighter} fighter
 * @param {Move} move
 */
function isComing({ age }, move) {
  return move.kind !== "none" && age <= move.startup + (move.shoots ? 0 : move.active);
}

/**
 * What stops the attack that the opponent has begun. No guard stops a throw, and a standing one no sweep.
 * @param {Cast} cast
 * @param {Scene} scene
 */
function answerTo({ moves }, { fighters: [player, opponent], shots }) {
  const move = moves[opponent.action];
  const near = move.shoots || Math.abs(player.x - opponent.x) < move.reach[0] + WARNING_DISTANCE;
  if (near && isComing(opponent, move))
    return move.kind === "low" || move.kind === "throw" ? "JUMP!" : "GUARD!";
  return shots.some(({ owner, x }) => owner === 1 && (x - player.x) * player.facing > 0) ? "GUARD!" : null;
}
