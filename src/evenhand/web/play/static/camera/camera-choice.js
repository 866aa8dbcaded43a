/**
 * Choosing among several cameras.
 *
 * A camera is remembered by its name, in a cookie. Its id and the page's storage would both be lost when the
 * game takes another port.
 */

import { readCookie, writeCookie } from "../../../server/static/cookies.js";
import { tr } from "../../../server/static/translation.js";

/** @typedef {{id: string, name: string}} CameraDevice */

const COOKIE = "evenhand_camera";
const USB_ID = / \([0-9a-f]{4}:[0-9a-f]{4}\)/; // Chrome adds it to a camera's name.
const buttons = /** @type {HTMLButtonElement[]} */ ([...document.querySelectorAll(".camera-choice")]);

export class CameraChoice {
  /** @type {CameraDevice[]} */
  #cameras = [];
  /** @type {string | undefined} The id of the camera that is open, or that was tried last. */
  #current;

  /** @param {() => void} onChange The player has chosen another camera. */
  constructor(onChange) {
    for (const button of buttons) {
      button.addEventListener("click", () => {
        writeCookie(COOKIE, this.#next().name);
        onChange();
      });
    }
    navigator.mediaDevices?.addEventListener("devicechange", () => this.#list());
  }

  /** The id of the remembered camera, if it is here. A browser names no camera before it is allowed one. */
  async remembered() {
    await this.#list();
    return this.#cameras.find(({ name }) => name === readCookie(COOKIE))?.id;
  }

  /** @param {string | undefined} id Without one, the browser's first camera. */
  async setCurrent(id) {
    this.#current = id;
    await this.#list();
  }

  async #list() {
    this.#cameras = named((await navigator.mediaDevices?.enumerateDevices()) ?? []);
    for (const button of buttons) {
      button.hidden = this.#cameras.length < 2;
      if (!button.hidden) button.textContent = tr("Switch to {camera}", { camera: this.#next().name });
    }
  }

  #next() {
    const place = this.#cameras.findIndex(({ id }) => id === this.#current);
    return this.#cameras[(Math.max(place, 0) + 1) % this.#cameras.length];
  }
}

/**
 * The cameras among the devices. Two of one model are told apart by a number.
 * @param {MediaDeviceInfo[]} devices
 * @returns {CameraDevice[]}
 */
function named(devices) {
  const cameras = devices.filter(({ kind, label }) => kind === "videoinput" && label);
  const models = cameras.map(({ label }) => label.replace(USB_ID, ""));
  return models.map((model, place) => {
    const earlier = models.slice(0, place).filter((other) => other === model).length;
    return { id: cameras[place].deviceId, name: earlier ? `${model} (${earlier + 1})` : model };
  });
}
