/** Helping the player into the picture, and showing which motions are recognised. */

import { byId, say } from "./dom.js";

/** @import { Body, Model } from "./protocol.js" */

const SHOW_MS = 700;

export class Framing {
  /** @type {Record<string, number>} */
  #made = {};
  /** @type {Map<string, number>} When each motion was last seen. */
  #seenAt = new Map();

  forget() {
    this.#seenAt.clear();
  }

  /** @param {Body} body */
  notice({ made, held }) {
    const begun = Object.keys(made).filter((motion) => made[motion] > (this.#made[motion] ?? 0));
    for (const motion of begun) this.#seenAt.delete(motion); // So that the newest comes last.
    for (const motion of [...held, ...begun]) this.#seenAt.set(motion, performance.now());
    this.#made = made;
  }

  /**
   * @param {Body | null} body
   * @param {Model} model
   */
  show(body, model) {
    const now = [...this.#seenAt].filter(([, at]) => performance.now() - at < SHOW_MS).map(([name]) => name);
    const [kind, detail] = now.at(-1)?.split("_") ?? [];
    const sided = detail === "left" || detail === "right";
    say("seen-motion", (sided ? [detail, kind] : [kind, detail]).join(" ").trim().toUpperCase());
    byId("seen-motion").className = sided ? detail : "";

    for (const item of byId("moves").querySelectorAll("li")) {
      item.classList.toggle("tried", this.#seenAt.has(item.dataset.motion ?? ""));
      item.classList.toggle("now", now.includes(item.dataset.motion ?? ""));
    }
    say("advice", advice(body, model));
    say("begin", body && !body.advice ? "Start" : "Skip and start");
  }
}

/**
 * @param {Body | null} body
 * @param {Model} model
 */
function advice(body, { state, progress }) {
  if (state === "downloading") {
    return `Downloading the pose model, just this once… ${progress ? `${Math.round(100 * progress)}%` : ""}`;
  }
  if (!body) return "Opening the camera… Allow it if the browser asks.";
  return body.advice ?? "I can see all of you. Try the moves!";
}
