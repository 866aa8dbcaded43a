/** What Werewolf's server sends. web/_village_views.py makes it. */

/**
 * @typedef {object} Seat
 * @property {number} seat
 * @property {string} name
 * @property {boolean} alive
 * @property {string | null} role Where the viewer may know it.
 * @property {string | null} claim
 * @property {number | null} vote Whom it has said that it will vote for.
 */

/**
 * @typedef {object} Line
 * @property {"talk" | "whisper" | "news" | "secret"} kind
 * @property {number | null} seat
 * @property {string} text
 * @property {string} [understood] Of what the viewer has typed.
 * @property {boolean} [correctable]
 */

/**
 * What the viewer can do for a seat that is theirs.
 * @typedef {object} Own
 * @property {number} seat
 * @property {"talk" | "whisper" | "vote" | "divine" | "guard" | "attack" | null} phase
 * @property {boolean} canSpeak
 * @property {number} left
 * @property {boolean} ready
 * @property {number[]} targets
 */

/**
 * @typedef {object} Game
 * @property {string} id
 * @property {string | null} winner
 * @property {boolean} won
 * @property {boolean} night
 * @property {boolean} fast
 * @property {number | null} typing
 * @property {Seat[]} seats
 * @property {Line[]} lines
 * @property {Own[]} own
 */

/** @typedef {{day: number, kind: string, target: number | null, outcome: number | null, prevailed: boolean | null}} Intention */
/** @typedef {{games: {id: string, player: string, startedAt: string}[], rate: number | null, intentions: Intention[]}} Console */

/**
 * @typedef {object} Village
 * @property {Record<string, string>} words
 * @property {Record<string, string>} roles
 * @property {Record<string, string>} languages
 * @property {Record<string, string[]>} villages The roles, by the number of seats.
 * @property {string[]} fixed Settings that the page does not offer.
 * @property {Game | null} game
 * @property {Console | null} console
 * @property {{language: string, teaches: boolean} | null} study
 */

/** @typedef {(type: string, fields?: object) => void} Send */

export {};
