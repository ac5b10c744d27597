// Who sits where, and how they are.
/** @import {View} from "../model/types.js" */
import { el } from "../../shared/dom.js";
import { namesOf } from "../../shared/words.js";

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
  const marks = {
    "Stand-in": stand_in,
    Away: away && !stand_in && seat !== viewer,
    Partner: seat !== viewer && side === players[viewer].side,
    Practice: seat === viewer && practice,
    Dealer: seat === dealer,
  };
  return Object.entries(marks).flatMap(([mark, applies]) => (applies ? [mark] : []));
}

/**
 * With several other seats, each one's cards need a name.
 * @param {View} view
 * @param {number} seat
 */
export function nameTag(view, seat) {
  const { name, level, cards } = view.players[seat];
  const marks = marksOf(view, seat);
  const state = `, ${cards} in hand${seat === view.turn ? ", to play" : ""}. `;
  return el(
    "p",
    "name-tag",
    el("bdi", "tag-name", name),
    el("span", "visually-hidden", state),
    el("span", "tag-marks", marks.join(" · ") || (level ?? "")),
  );
}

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
