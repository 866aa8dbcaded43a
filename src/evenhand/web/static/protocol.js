/** The messages on the socket. The server builds them in _fight_views.py and _record_views.py. */

/** @typedef {"left" | "right"} Side */
/** @typedef {"body" | "keyboard"} Control */
/** @typedef {Record<`${Side}_${"arm" | "leg"}`, number>} Momentum In metres. */
/** @typedef {"framing" | "countdown" | "fight" | "paused" | "away" | "finish" | "rest" | "results"} Phase */

/**
 * @typedef {object} Menu
 * @property {string[]} players The one who played last comes first.
 * @property {string} opponent
 * @property {{name: string, title: string, blurb: string}[]} opponents
 * @property {{name: number, rounds: number, seconds: [number, number], picture: number}} limits
 */

/**
 * @typedef {object} Move Times are in frames.
 * @property {number} length
 * @property {number} startup
 * @property {number} active
 * @property {"none" | "high" | "middle" | "low" | "throw"} kind
 * @property {boolean} shoots
 * @property {[number, number]} reach Forward from the fighter's middle, and up from the feet.
 */

/**
 * @typedef {object} Game
 * @property {string} player
 * @property {string} opponent
 * @property {Control} control
 * @property {number} rounds
 * @property {number} hp
 * @property {number} energy
 * @property {number} height A standing fighter's, on a stage 960 wide.
 * @property {boolean} firstTime
 * @property {Record<string, Move>} moves
 */

/**
 * @typedef {object} Fighter
 * @property {number} x
 * @property {number} y The feet's height above the floor.
 * @property {1 | -1} facing
 * @property {string} action
 * @property {number} age Frames since the action began.
 * @property {Side} side
 * @property {number} hp
 * @property {number} energy
 */

/** @typedef {{frame: number, target: 0 | 1, damage: number, blocked: boolean, y: number}} Impact */
/** @typedef {{owner: 0 | 1, x: number, y: number, size: number}} Shot */

/**
 * @typedef {object} Frame
 * @property {Phase} phase
 * @property {number} round
 * @property {number} frame
 * @property {number} countdown
 * @property {number} clock
 * @property {[Fighter, Fighter]} fighters The player comes first.
 * @property {Shot[]} shots
 * @property {Impact[]} impacts The latest few, so that none is lost with a skipped frame.
 * @property {number[]} hpDiffs One for each finished round.
 * @property {Momentum} momentum
 * @property {number | null} bal
 * @property {number | null} sessionBal
 */

/**
 * @typedef {object} Body
 * @property {[number, number][]} joints A Kinect's 20, as fractions of the unmirrored picture.
 * @property {boolean[]} seen
 * @property {string | null} advice
 * @property {string[]} held
 * @property {Record<string, number>} made How often each motion has been recognised.
 * @property {number} signal From 0 to 1 while both hands stay overhead.
 */

/**
 * @typedef {object} Summary
 * @property {string} startedAt
 * @property {string} opponent
 * @property {Control} control
 * @property {number | null} bal
 * @property {number} wins
 * @property {number} losses
 * @property {number} draws
 * @property {number} hpDiff The mean over the rounds.
 */

/**
 * @typedef {object} RoundResult
 * @property {number} number
 * @property {number} seconds
 * @property {[number, number]} hp
 * @property {number} hpDiff
 * @property {number | null} bal
 * @property {Momentum[]} timeline After each second, and at the end.
 */

/** @typedef {Summary & {saved: boolean, momentum: Momentum, rounds: RoundResult[]}} Results */
/** @typedef {{player: string, sessions: Summary[]}} History */
/** @typedef {{state: "looking" | "downloading" | "ready" | "failed", progress: number, message: string}} Model */

/**
 * @typedef {object} Messages
 * @property {Menu} menu
 * @property {History} history
 * @property {Model} model
 * @property {Game} game
 * @property {Frame} frame
 * @property {Body} body
 * @property {Results} results
 * @property {{message: string}} problem
 */

/** @typedef {{player: string, opponent: string, control: Control, rounds: number, seconds: number}} Choices */

export {};
