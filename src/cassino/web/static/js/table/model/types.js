// The table's types. `Server` has those of the server's answers, from page-types.d.ts at the project's root.
// A card is a code such as "TD"; a build is named by its total.

/** @typedef {Omit<Server.TableView, "players"> & Server.PageView & {watching?: boolean}} MatchView */
/**
 * Any table's view. A lesson's, a puzzle's or a review's has none of the fields that only a match has.
 * @typedef {Omit<Partial<Server.PageView> & Server.TableView, "players">
 *   & {players: (Server.PlayerData & Partial<Server.MatchPlayer>)[], watching?: boolean}} View
 */

/** @typedef {Server.Targets & {card: string | null}} Selection */
/** @typedef {Server.Action["kind"]} Kind */
/** @typedef {Partial<Record<Kind, string>>} Reasons */
/** @typedef {View["events"][number]} TableEvent */
/**
 * A move as the server tells it, or as it is `foreseen` until then.
 * @typedef {Omit<Server.MoveEvent, "type" | "step" | "round" | "ply" | "move" | "earned">
 *   & {earned?: number[], foreseen?: true}} Move
 */

/**
 * Whatever feeds a table. `play` may refuse any move, even a legal one, by rejecting with an Error: the
 * table takes the move back and shows the message.
 * @typedef {object} Source
 * @property {() => Promise<View>} view
 * @property {(ply: number, move: string) => Promise<View>} play
 * @property {(selection: Selection) => Promise<Server.SelectionChoice>} ask
 * @property {(view: View) => void} [onRest] told when the cards have come to rest on a view
 * @property {(ply: number, move: string) => Promise<string | null>} [objection] asked before each move is
 *   shown or sent; a sentence stops the move, and stays beside the hand
 * @property {boolean} [refusesOften] if so, a move is not shown until `play` has accepted it
 * @property {boolean} [isMatch] if so, the table may give tips and play a forced card, as a lesson must not
 * @property {() => Promise<MatchView>} [rematch] begins or joins the next match
 * @property {(seat: number) => Promise<View | void>} [handOver] gives a seat to the computer
 */

export {};
