/** @import {Player} from "./types.js" */

/**
 * @param {number} count
 * @param {string} noun
 */
export function plural(count, noun) {
  return count === 1 ? noun : `${noun}s`;
}

/**
 * @param {number} count
 * @param {string} noun
 */
export function counted(count, noun) {
  return `${count} ${plural(count, noun)}`;
}

/**
 * @param {Player[]} players
 * @param {number} side
 */
export function sideName(players, side) {
  return players
    .filter((player) => player.side === side)
    .map((player) => player.name)
    .join(" & ");
}

/**
 * Whose something is: "Yours", "Computer’s", "Yours & Computer’s".
 * @param {number[]} seats
 * @param {{seat: number, players: Player[]}} viewer
 */
export function whose(seats, { seat, players }) {
  return seats.map((owner) => (owner === seat ? "Yours" : `${players[owner].name}’s`)).join(" & ");
}

/** @param {unknown} error */
export function sentenceOf(error) {
  return error instanceof Error ? error.message : String(error);
}
