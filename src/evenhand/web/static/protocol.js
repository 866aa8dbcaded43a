/** The messages on the socket. The server builds them in the modules named _*_view*.py. */

/** @typedef {"left" | "right"} Side */
/** @typedef {"body" | "keyboard"} Control */
/** @typedef {Record<`${Side}_${"arm" | "leg"}`, number>} Momentum In metres. */
/** @typedef {[low: number, high: number]} ErrorRange It is meant to hold the true figure nine times in ten. */

/**
 * @typedef {object} Bal Against the player's aim.
 * @property {number | null} bal Null with too little movement.
 * @property {ErrorRange | null} balRange
 * @property {boolean} outdated It is by an earlier version of the measure.
 */

/**
 * @typedef {object} Pair The arms, or the legs.
 * @property {number | null} leftShare Null with too little movement.
 * @property {number} target The left share that the player aims at.
 * @property {boolean} counts Neither limb is rested.
 * @property {boolean} withinError Error alone could explain the difference from the target.
 */

/** @typedef {Bal & {momentum: Momentum, pairs: Record<"arm" | "leg", Pair>}} Balance */
/** @typedef {"lesson" | "framing" | "countdown" | "fight" | "paused" | "away" | "finish" | "rest" | "results"} Phase */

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
 * @typedef {object} Study How a study wants its game shown.
 * @property {string} language
 * @property {Record<string, string>} words
 * @property {string} heading
 * @property {number} roundsDone Before an interruption.
 * @property {boolean} hasClock
 * @property {boolean} showsBalance
 * @property {boolean} isRemote
 * @property {number} picture Its longest side.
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
 * @property {boolean} jumps The player may be asked to.
 * @property {boolean} firstTime
 * @property {Study | null} [study]
 * @property {Record<string, string>} motions The title of each motion in the player's set.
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
 * @typedef {object} Bout
 * @property {number} frame
 * @property {number} clock
 * @property {[Fighter, Fighter]} fighters The player comes first.
 * @property {Shot[]} shots
 * @property {Impact[]} impacts The latest few, so that none is lost with a skipped frame.
 */

/**
 * @typedef {object} Lesson
 * @property {"calibration" | "instructor" | "warm_up"} part
 * @property {number} number
 * @property {number} of
 * @property {string} title
 * @property {string} instruction
 * @property {string | null} correction
 * @property {number} progress It is done at 1.
 */

/** @typedef {{rate: number, frames: number[][][]}} Demo Each joint's x, y and z, in metres from the floor. */

/**
 * @typedef {object} Health
 * @property {number} kcal
 * @property {string} intensity
 * @property {number | null} variety
 * @property {number | null} variability
 * @property {number} longestRun
 * @property {string | null} advice
 */

/**
 * @typedef {object} Standing
 * @property {Phase} phase
 * @property {Lesson} [lesson]
 * @property {number} round
 * @property {number} countdown
 * @property {number} restLeft Seconds until another game may begin.
 * @property {boolean} capped
 * @property {string | null} hint The strike that the body needs most.
 * @property {number[]} hpDiffs One for each finished round.
 * @property {number | null} sessionBal
 */

/** @typedef {Bout & Standing & Balance} Frame */

/**
 * @typedef {object} Body
 * @property {[number, number][]} joints A Kinect's 20, as fractions of the unmirrored picture.
 * @property {boolean[]} seen
 * @property {boolean} mirrored The camera's picture already is.
 * @property {string | null} advice
 * @property {string[]} held
 * @property {Record<string, number>} made How often each motion has been recognised.
 * @property {number} signal From 0 to 1 while both hands stay overhead.
 */

/**
 * @typedef {object} Outcome
 * @property {string} startedAt
 * @property {string} opponent
 * @property {Control} control
 * @property {number} wins
 * @property {number} losses
 * @property {number} draws
 * @property {number} hpDiff The mean over the rounds.
 */

/** @typedef {Outcome & Bal} Summary */

/**
 * @typedef {object} RoundFigures
 * @property {number} number
 * @property {number} seconds
 * @property {[number, number]} hp
 * @property {number} hpDiff
 * @property {Momentum[]} timeline After each second, and at the end.
 */

/** @typedef {RoundFigures & Bal} RoundResult */

/**
 * @typedef {object} Profile
 * @property {number | null} weight_kg
 * @property {"basic" | "full"} motions
 * @property {boolean} warm_up
 * @property {number} rest_seconds
 * @property {number | null} cap_minutes
 * @property {boolean} keeps_skeletons
 * @property {boolean} jumps
 * @property {boolean} hints
 * @property {number} win_percent
 * @property {string | null} effort
 * @property {{left_percent: number, rested: string[]}} aim
 * @property {{seated: boolean, mirrored: boolean}} fit
 */

/**
 * @typedef {object} Replay
 * @property {Game} game
 * @property {number} round
 * @property {number[]} hpDiffs Of the rounds before.
 * @property {Bout[]} frames
 * @property {Balance[]} seconds After each one, and at the end.
 * @property {[number, string][]} motions Each with its frame.
 * @property {{frame: number, joints: [number, number][], seen: boolean[]}[]} skeletons In metres.
 */

/** @typedef {{findings: Record<string, string>, warnings: string[], caveats: string[]}} Assessment */
/** @typedef {{rangeMeaning: string, momentumRanges: Partial<Record<keyof Momentum, ErrorRange>>}} Ranges */
/** @typedef {Summary & Assessment & Balance & Ranges & {aim: string, saved: boolean, rounds: RoundResult[]}} Results */
/** @typedef {{player: string, sessions: Summary[], profile: Profile}} History */
/** @typedef {{state: "looking" | "downloading" | "ready" | "failed", progress: number, message: string}} Model */

/**
 * @typedef {object} Messages
 * @property {Menu} menu
 * @property {History} history
 * @property {Model} model
 * @property {Game} game
 * @property {Frame} frame
 * @property {Body} body
 * @property {Demo} demo
 * @property {Health} health
 * @property {Results} results
 * @property {Pick<Study, "language" | "words">} words For a participant who must wait.
 * @property {{message: string}} problem
 */

/** @typedef {{player: string, opponent: string, control: Control, rounds: number, seconds: number}} Choices */

export {};
