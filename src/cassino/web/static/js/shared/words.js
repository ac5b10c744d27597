/** @import {Player} from "../table/model/types.js" */
import { cardName } from "./card.js";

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
 * The names on a side as the server's sentences give them: "You" first, and otherwise by seat, so that
 * everyone else reads a pair the same way.
 * @param {{seat: number, players: Player[]}} viewer
 * @param {number} side
 */
export function namesOf({ seat, players }, side) {
  const names = players.filter((player) => player.side === side).map((player) => player.name);
  const isSecond = players[seat].side === side && names[1] === "You";
  return isSecond ? names.reverse() : names;
}

/**
 * @param {{seat: number, players: Player[]}} viewer
 * @param {number} side
 */
export function sideName(viewer, side) {
  return namesOf(viewer, side).join(" & ");
}

/**
 * "You take", "Computer takes".
 * @param {{seat: number, players: Player[]}} viewer
 * @param {number} doer
 * @param {string} verb
 */
export function does({ seat, players }, doer, verb) {
  return doer === seat ? `You ${verb}` : `${players[doer].name} ${verb}s`;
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

/**
 * A sentence with its cards spelt out, since screen readers mangle or skip the suit signs.
 * @param {string} sentence
 */
export function spoken(sentence) {
  return sentence.replace(/(10|[2-9AJQK])([♣♦♥♠])/g, (_, rank, sign) =>
    cardName((rank === "10" ? "T" : rank) + "CDHS"["♣♦♥♠".indexOf(sign)]),
  );
}
