/** What the editor's server sends. web/_editor_views.py makes it. */

/** @typedef {{kind: string, blanks: Record<string, string | number>}} Clause */
/** @typedef {{kind: string, text: string, words: string, title: string}} Form Both texts have {blanks}. */
/** @typedef {{noun: string, choices: [string, string][], limits: [number, number] | null, whole: boolean}} Slot */
/** @typedef {{conditions: Form[], events: Form[], slots: Record<string, Slot>}} Vocabulary */

/** @typedef {{depth: boolean, takes: number[][][]}} Taught */
/** @typedef {{motions: Record<string, Clause[] | Taught>, events: Record<string, Clause[]>}} Databases */
/** @typedef {{name: string, when: Clause[], do: Clause[], loop: boolean, priority: boolean}} Rule */
/** @typedef {{name: string, enabled: boolean, when: Clause[], rule: Rule[]}} Group */
/** @typedef {{about: string, tap: number, renew: boolean, variables: Record<string, number>}} Settings */
/** @typedef {Databases & Settings & {group: Group[], shared: Databases}} KeyMap */

/**
 * @typedef {object} Status
 * @property {string} name
 * @property {string} path
 * @property {string | null} player
 * @property {boolean} dry
 * @property {string[]} notes On running the MAP with a webcam.
 * @property {string} problem With the last request.
 * @property {string | null} fault The address of the part that was refused.
 */

/**
 * @typedef {object} Running
 * @property {"stopped" | "settling" | "on"} state
 * @property {boolean} saved
 * @property {boolean} flat
 * @property {string[]} lit Addresses, such as "group.0.rule.1.when.2".
 * @property {string[]} keys
 * @property {Record<string, number>} variables
 * @property {string} sign
 * @property {string | null} lesson
 * @property {string | null} advice
 * @property {string} notice
 */

/** @typedef {Running & import("../watch.js").Watched} Live */
/** @typedef {{vocabulary: Vocabulary, map: {map: KeyMap}, status: Status, live: Live}} Messages */

export {};
