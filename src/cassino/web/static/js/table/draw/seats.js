// Who sits where, and how they are.
/** @import {View} from "../model/types.js" */
import { el, face } from "../../shared/dom.js";
import { say, withNodes } from "../../shared/text.js";

/**
 * The other seats in the order of play, which is from left to right.
 * @param {View} view
 */
export function otherSeats({ players, seat }) {
  return players.slice(1).map((_, index) => (seat + 1 + index) % players.length);
}

/**
 * What to know about a seat, the most pressing first.
 * @param {View} view
 * @param {number} seat
 */
export function marksOf({ players, dealer, seat: viewer, practice }, seat) {
  const { side, away, stand_in } = players[seat];
  return [
    stand_in && say("Stand-in"),
    away && !stand_in && seat !== viewer && say("Away"),
    seat !== viewer && side === players[viewer].side && say("Partner"),
    seat === viewer && practice && say("Practice"),
    seat === dealer && say("Dealer"),
  ].filter((mark) => typeof mark === "string");
}

/**
 * With several other seats, each one's cards need a name.
 * @param {View} view
 * @param {number} seat
 */
export function nameTag(view, seat) {
  const { name, level, label, cards } = view.players[seat];
  const marks = marksOf(view, seat);
  const state =
    seat === view.turn
      ? say("{name}, {cards} in hand, to play.", { cards })
      : say("{name}, {cards} in hand.", { cards });
  return el(
    "p",
    level ? "name-tag has-face" : "name-tag",
    level ? face(level) : "",
    ...withNodes(state, { name: el("bdi", "tag-name", name) })
      .filter(Boolean)
      .map((piece) => (typeof piece === "string" ? el("span", "visually-hidden", piece, " ") : piece)),
    label ? el("span", "visually-hidden", label, " ") : "",
    el("span", "tag-marks", marks.join(" · ") || (level ? say("Computer") : "")),
  );
}

/**
 * As in the server's sentences, "You" is first, and otherwise they go by seat.
 * @param {View} view
 * @param {number} side
 */
function namesOf({ players }, side) {
  const partners = players.filter((player) => player.side === side);
  return partners.sort((a, b) => Number(b.you) - Number(a.you)).map(({ name }) => name);
}

/** @type {(view: View, side: number) => HTMLElement[]} */
export const facesOf = ({ players }, side) =>
  players.flatMap((player) => (player.side === side && player.level ? [face(player.level)] : []));

/** @type {(view: View, side: number) => string} */
export const sideName = (view, side) => namesOf(view, side).join(" & ");

/**
 * A side's names, each of which is cut short by itself, so that a long one can't hide its partner.
 * @param {View} view
 * @param {number} side
 * @param {string} className
 */
export function sideLabel(view, side, className) {
  const names = namesOf(view, side).flatMap((name) => [el("span", "", " & "), el("bdi", "", name)]);
  return el("span", `names ${className}`, ...names.slice(1));
}
