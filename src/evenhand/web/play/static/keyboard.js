/** Held keys as FightingICE's bit mask. */

/** @type {Record<string, number>} */
const BITS = { z: 1, x: 2, c: 4, arrowup: 8, arrowdown: 16, arrowleft: 32, arrowright: 64 };

/**
 * The printed letter counts. On a layout with no Latin letters, the key's place does.
 * @param {KeyboardEvent} event
 */
export function keyName(event) {
  return (/^[a-z]+$/i.test(event.key) ? event.key : event.code.replace("Key", "")).toLowerCase();
}

/**
 * @param {() => boolean} isPlaying
 * @param {(keys: number) => void} onChange
 */
export function watchKeys(isPlaying, onChange) {
  let held = 0;
  /** @param {number} keys */
  const hold = (keys) => {
    if (keys !== held) onChange(keys);
    held = keys;
  };
  addEventListener("keydown", (event) => {
    const bit = BITS[keyName(event)];
    if (!bit || !isPlaying() || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    hold(held | bit);
  });
  addEventListener("keyup", (event) => hold(held & ~(BITS[keyName(event)] ?? 0)));
  addEventListener("blur", () => hold(0));
}
