// What the server tells the table. A card is a code such as "TD"; a build is named by its total.

/** @typedef {{total: number, cards: string[], multiple: boolean, owners: number[]}} Build */
/**
 * @typedef {{name: string, level: string | null, side: number, cards: number, hand?: string[] | null,
 *   free?: boolean, away?: boolean, stand_in?: boolean, may_hand_over?: boolean}} Player
 */
/** @typedef {{cards: number, spades: number, scoring: string[], sweeps: number}} Pile */
/** @typedef {{loose: string[], builds: number[]}} Targets */
/** @typedef {Targets & {card: string | null}} Selection */
/** @typedef {"take" | "build" | "raise" | "trail"} Kind */

/**
 * @typedef {object} Action
 * @property {Kind} kind
 * @property {string} label
 * @property {number[]} builds the builds that must be selected
 * @property {number | null} joins a build that it joins, selected or not
 * @property {Omit<Build, "cards"> | null} result
 * @property {Record<string, string>} moves from the selected loose cards, in table order, to the move
 */

/** @typedef {Partial<Record<Kind, string>>} Reasons */
/** @typedef {{actions: Action[], why: Reasons}} Answer */
/** @typedef {{best: Targets | null, lit: Targets, actions: Action[] | null, why: Reasons}} Choice */

/** @typedef {{step: number, round: number, text: string}} Told */
/**
 * @typedef {Told & {type: "deal", hand: string[], table: string[], cards: number[], dealer: number,
 *   deals_left: number, call: string | null, stock?: number}} DealEvent
 */
/**
 * @typedef {Targets & {seat: number, kind: Kind, card: string, sets: string[][], sums: string,
 *   result: Build | null, sweep: boolean, piles: Pile[], earned?: number[], text: string}} Move
 */
/** @typedef {Told & Move & {type: "move", ply: number}} MoveEvent */
/** @typedef {{label: string, noun: string, counts: number[], points: number[]}} CountLine */
/**
 * @typedef {Told & {type: "count", counted_out: boolean, leftovers: {seat: number | null, cards: string[]},
 *   lines: CountLine[], points: number[], scores: number[]}} CountEvent
 */
/** @typedef {DealEvent | MoveEvent | CountEvent} TableEvent */

/** @typedef {{outcome: "won" | "lost" | "drawn", winners: number[], lines: {label: string, points: number}[]}} Result */

/** @typedef {{date: string, ranked: boolean, closes_at: string, share: string | null}} Daily */

/**
 * @typedef {object} View
 * @property {string} id
 * @property {string} mode
 * @property {string} level
 * @property {string} rules
 * @property {number | null} target
 * @property {number} seat
 * @property {string[]} hand
 * @property {string[]} table
 * @property {Build[]} builds
 * @property {number} ply
 * @property {number | null} turn
 * @property {number[]} scores by seat
 * @property {number | null} score
 * @property {number} round
 * @property {number} dealer
 * @property {number} deals_left
 * @property {string | null} call
 * @property {Player[]} players by seat
 * @property {Pile[]} piles by side
 * @property {Record<string, number>} values by rank
 * @property {Record<string, number>} points by card
 * @property {boolean} sweeps_score
 * @property {Record<string, Choice>} choices by hand card
 * @property {TableEvent[]} events
 * @property {Result | null} result
 * @property {string} seed_hash
 * @property {string | null} seed
 * @property {Daily | null} daily
 * @property {string[]} summary the rules of this table, in sentences
 * @property {string[]} house_names
 * @property {number} version rises whenever anything in the view changes
 * @property {number} host a seat
 * @property {boolean} [waiting] until every seat is taken
 * @property {string | null} [rematch] the id of the rematch that someone has begun
 * @property {boolean} [rematch_open] whether that rematch is unfinished, and has a seat for this player
 * @property {boolean} [repeated] whether the player has had these deals before
 * @property {boolean} [practice]
 * @property {{hint: boolean, undo: boolean} | null} [aids] what may be asked for just now
 * @property {number} [undos] how many there have been
 * @property {Record<string, number> | null} [unseen] by rank
 */

/**
 * Whatever feeds a table. `play` may refuse any move, even a legal one, by rejecting with an Error: the
 * table takes the move back and shows the message.
 * @typedef {object} Source
 * @property {() => Promise<View>} view
 * @property {(ply: number, move: string) => Promise<View>} play
 * @property {(selection: Selection) => Promise<Answer>} ask
 * @property {(view: View) => void} [onRest] told when the cards have come to rest on a view
 * @property {boolean} [refusesOften] if so, a move is not shown until `play` has accepted it
 * @property {() => Promise<View>} [rematch] begins or joins the next match
 * @property {(seat: number) => Promise<View | void>} [handOver] gives a seat to the computer
 */

export {};
