/** The messages of a study's own pages. The server builds them in _study/_form.py and _study/_monitor.py. */

/** @typedef {string | number | null} Answer A choice is its number, from 1. */

/**
 * @typedef {object} Question
 * @property {string} id
 * @property {"choice" | "number" | "text"} kind
 * @property {string} text
 * @property {string[]} choices
 * @property {number | null} min
 * @property {number | null} max
 * @property {number} maxLength
 * @property {boolean} optional
 */

/**
 * @typedef {object} Form
 * @property {string} language
 * @property {Record<string, string>} words
 * @property {Record<string, string>} languages
 * @property {boolean} hasChosen A language.
 * @property {string} pseudonym
 * @property {number} step From 0.
 * @property {number} steps
 * @property {string} kind Of the stage; or the participant's status, once there is none.
 * @property {string} text
 * @property {boolean} standIn
 * @property {Question[]} questions
 * @property {Record<string, Answer>} answers
 * @property {number} wait Seconds.
 */

/**
 * @typedef {object} Participant
 * @property {string} pseudonym
 * @property {string | null} path
 * @property {string} status
 * @property {boolean} online
 * @property {number} step
 * @property {string | null} stage
 * @property {string | null} since
 * @property {string} group
 * @property {number} interruptions
 */

/**
 * @typedef {object} Flow
 * @property {{name: string, order: string[], staying: number, pretest: {mean: number | null}}[]} groups
 * @property {{p: number | null, error: string | null} | null} kruskal_wallis
 */

/**
 * @typedef {object} Monitor
 * @property {string} title
 * @property {number} planned
 * @property {number} steps
 * @property {string[]} standIns
 * @property {Flow} flow
 * @property {Participant[]} participants
 */

export {};
