/** Getting a player into view: the safety notice, the camera, the pose model, and what to do when one fails. */

import { byIdAs, setText } from "../../server/static/dom.js";
import { tr } from "../../server/static/translation.js";
import { Camera } from "./camera.js";
import { drawMirror } from "./mirror.js";

/** @import { BodyView, GameView, ModelView, PlayMessages, PlayRequest } from "../../messages.js" */
/** @import { Connection } from "../../server/static/connection.js" */

const WITHDRAWN = "withdrawn"; // The answer of a dialog that the page itself has closed.
const notice = byIdAs("notice", HTMLDialogElement);
const trouble = byIdAs("trouble", HTMLDialogElement);

export class CameraSetup {
  #connection;
  #exits;
  #camera;
  /** @type {GameView | null} The game by body that is open. */
  #game = null;
  /** @type {ModelView} */
  #model = { state: "looking", progress: 0, message: "" };

  /**
   * @param {Connection<PlayMessages, PlayRequest>} connection
   * @param {{onLeave: () => void, onKeyboard: () => void}} exits For a player who gives up on the camera.
   */
  constructor(connection, exits) {
    this.#connection = connection;
    this.#exits = exits;
    this.#camera = new Camera(connection, (advice) => showTrouble(tr("The camera is not available"), advice));
    for (const dialog of [notice, trouble]) {
      dialog.addEventListener("close", () => dialog.open || this.#onAnswer(dialog));
      dialog.addEventListener("keydown", (event) => event.stopPropagation()); // Escape is also the pause key.
    }
  }

  /**
   * For every game of a session. Only the first asks anything, or opens the camera.
   * @param {GameView} game
   */
  begin(game) {
    if (game.control === "keyboard") return this.end();
    const isFirst = !this.#game;
    this.#game = game;
    this.#camera.maxSide = game.pictureSide;
    if (!isFirst) return;
    if (game.study?.isRemote)
      setText("privacy", tr("Pictures go to the study's computer, and are never stored."));
    if (game.firstTime) ask(notice);
    else this.#watch();
  }

  end() {
    this.#game = null;
    this.#camera.close();
    for (const dialog of [notice, trouble]) dialog.close(WITHDRAWN);
  }

  /** @param {ModelView} status */
  onModel(status) {
    this.#model = status;
    if (this.#game && !notice.open) this.#checkModel();
  }

  /** @param {BodyView | null} body */
  drawMirror(body) {
    drawMirror(this.#camera.video, body);
  }

  /**
   * What keeps the player from being seen at all, if anything does.
   * @param {BodyView | null} body
   */
  obstacle(body) {
    const { state, progress } = this.#model;
    if (state === "downloading") {
      return `${tr("Downloading the pose model, just this once…")} ${progress ? `${Math.round(100 * progress)}%` : ""}`;
    }
    if (!body) return tr("Opening the camera… Allow it if the browser asks.");
    return body.joints.length ? null : body.advice;
  }

  #watch() {
    this.#camera.open();
    this.#checkModel();
  }

  #checkModel() {
    if (this.#model.state === "failed")
      showTrouble(tr("The pose model is not available"), this.#model.message);
  }

  /** @param {HTMLDialogElement} dialog */
  #onAnswer(dialog) {
    const answer = dialog.returnValue;
    if (!this.#game || answer === WITHDRAWN) return;
    if (answer === "camera") this.#tryAgain();
    else if (answer === "keyboard") this.#exits.onKeyboard();
    else if (this.#game.study)
      ask(dialog); // Escape. A study has no menu to go back to.
    else this.#exits.onLeave();
  }

  #tryAgain() {
    if (this.#model.state === "failed") {
      this.#model = { ...this.#model, state: "looking" };
      this.#connection.send({ type: "retry_model" });
    }
    this.#watch();
  }
}

/**
 * @param {string} title
 * @param {string} advice
 */
function showTrouble(title, advice) {
  setText("trouble-title", title);
  setText("trouble-text", advice);
  if (!trouble.open) ask(trouble);
}

/** @param {HTMLDialogElement} dialog */
function ask(dialog) {
  dialog.returnValue = ""; // Some browsers keep the last answer when Escape closes it.
  dialog.showModal();
}
