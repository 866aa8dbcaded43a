/** Opening the camera, and sending its pictures. */

import { tr } from "../../server/static/translation.js";

/** @import { PlayMessages, PlayRequest } from "../../messages.js" */
/** @import { Connection } from "../../server/static/connection.js" */

const MIN_GAP_MS = 24; // At most about 30 pictures a second, whatever the camera gives.

/** @type {Record<string, string>} */
const ADVICE = {
  NotAllowedError: tr(
    "Permission to use the camera was refused. Allow it with the camera icon beside the address, and in your system's privacy settings, then try again.",
  ),
  NotFoundError: tr("No camera was found. Plug one in, then try again."),
  NotReadableError: tr("The camera would not start. Close other programs that use it, then try again."),
};
const UNPLUGGED = tr("The camera has stopped. Plug it in again, then try again.");
const OTHERWISE = tr(
  "This browser could not open the camera. Try a current Chrome, Edge, Firefox or Safari.",
);

export class Camera {
  video = Object.assign(document.createElement("video"), { muted: true, playsInline: true });
  maxSide = 0;
  #connection;
  #onTrouble;
  #pen = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
  #sentAt = 0;
  /** @type {AbortController | null} */
  #use = null;

  /**
   * @param {Connection<PlayMessages, PlayRequest>} connection
   * @param {(advice: string) => void} onTrouble
   */
  constructor(connection, onTrouble) {
    this.#connection = connection;
    this.#onTrouble = onTrouble;
  }

  async open() {
    if (this.#use) return;
    this.#use = new AbortController();
    const { signal } = this.#use;
    try {
      const stream = await navigator.mediaDevices.getUserMedia({
        video: { width: { ideal: 640 }, height: { ideal: 480 }, frameRate: { ideal: 30 } },
      });
      const [track] = stream.getVideoTracks();
      if (signal.aborted) return track.stop();
      signal.addEventListener("abort", () => track.stop());
      track.addEventListener("ended", () => this.#fail(UNPLUGGED), { signal });
      this.video.srcObject = stream;
      await this.video.play();
      this.#follow(signal);
      keepScreenOn(signal);
    } catch (error) {
      if (!signal.aborted) this.#fail(ADVICE[/** @type {Error} */ (error).name] ?? OTHERWISE);
    }
  }

  close() {
    this.#use?.abort();
    this.#use = null;
    this.video.srcObject = null;
  }

  /** @param {string} advice */
  #fail(advice) {
    this.close();
    this.#onTrouble(advice);
  }

  /** @param {AbortSignal} signal */
  #follow(signal) {
    this.video.requestVideoFrameCallback((now, { captureTime }) => {
      if (signal.aborted) return;
      this.#follow(signal);
      this.#send(captureTime ?? now);
    });
  }

  /** @param {number} takenAt In milliseconds. */
  #send(takenAt) {
    const { videoWidth, videoHeight } = this.video;
    if (!this.#pen || !videoWidth || takenAt - this.#sentAt < MIN_GAP_MS) return;
    this.#sentAt = takenAt;
    const scale = Math.min(this.maxSide / Math.max(videoWidth, videoHeight), 1);
    const [width, height] = [Math.round(videoWidth * scale), Math.round(videoHeight * scale)];
    const { canvas } = this.#pen;
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    this.#pen.drawImage(this.video, 0, 0, width, height);
    this.#connection.sendPicture(takenAt / 1000, this.#pen.getImageData(0, 0, width, height));
  }
}

/**
 * A player across the room touches nothing, so the screen would go to sleep.
 * @param {AbortSignal} signal
 */
function keepScreenOn(signal) {
  const hold = async () => {
    // Browsers refuse on a hidden tab or a low battery, and play goes on without it.
    const lock = await navigator.wakeLock?.request().catch(() => null);
    if (signal.aborted) lock?.release();
    else signal.addEventListener("abort", () => lock?.release());
  };
  document.addEventListener("visibilitychange", hold, { signal });
  hold();
}
