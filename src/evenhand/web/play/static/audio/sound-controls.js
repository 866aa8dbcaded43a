/** The dialog of volumes, and the buttons that open it. */

import { byId, byIdAs, setText } from "../../../server/static/dom.js";
import { tr } from "../../../server/static/translation.js";
import { speak, watchVoice } from "./speech.js";
import { CHANNELS, MAX_LEVEL, volumes } from "./volumes.js";

/** @import { Channel } from "./volumes.js" */
/** @import { Sound } from "./sound.js" */

const dialog = byIdAs("sound-settings", HTMLDialogElement);

/**
 * @param {Sound} sound
 * @param {() => void} onOpen The dialog covers the page, so a fight should pause.
 */
export function watchSoundControls(sound, onOpen) {
  document.addEventListener("click", ({ target }) => {
    if (!(target instanceof Element && target.closest("[data-opens-sound]"))) return;
    if (volumes.isPlain) {
      sound.on = !sound.on;
      showVolumes(sound);
    } else {
      onOpen();
      dialog.showModal();
    }
  });
  for (const channel of CHANNELS) {
    byId(`${channel}-quieter`).addEventListener("click", () => adjust(channel, -1, sound));
    byId(`${channel}-louder`).addEventListener("click", () => adjust(channel, 1, sound));
  }
  // Escape would otherwise also resume the fight behind the dialog.
  dialog.addEventListener("keydown", (event) => event.stopPropagation());
  volumes.addEventListener("change", () => showVolumes(sound));
  watchVoice((hasVoice) => byId("no-voice").toggleAttribute("hidden", hasVoice));
  showVolumes(sound);
}

/**
 * Change a level, and let the player hear it.
 * @param {Channel} channel
 * @param {number} step
 * @param {Sound} sound
 */
function adjust(channel, step, sound) {
  volumes.setLevel(channel, volumes.level(channel) + step);
  if (channel === "effects") sound.play("hit");
  else if (channel === "music") sound.sampleMusic();
  else speak(tr("This is how loud I am."), { interrupt: true, repeat: true });
}

/** @param {Sound} sound */
function showVolumes(sound) {
  for (const channel of CHANNELS) {
    const level = volumes.level(channel);
    setText(`${channel}-level`, level ? `${level}/${MAX_LEVEL}` : tr("Off"));
    byId(`${channel}-meter`).style.setProperty("--share", String(level / MAX_LEVEL));
  }
  const switchText = sound.on ? tr("Sound on") : tr("Sound off");
  setText("sound", volumes.isPlain ? switchText : tr("Sound"));
}
