// Who sits where, and how they are.
/** @import {View} from "../model/types.js" */
import { el, face } from "../../shared/dom.js";
import { say } from "../../shared/text.js";

/**
 * The other seats in the order of play, which is from left to right.
 * @param {View} view
 */
export function otherSeats({ players, seat }) {
  return players.slice(1).map((_, index) => (seat + 1 + index) % players.length);
}

/**
 * What to know about a seat, the most pressing first. The stock shows who deals.
 * @param {View} view
 * @param {number} seat
 */
export function marksOf({ players, seat: viewer, practice, watching }, seat) {
  const { side, away, stand_in } = players[seat];
  return [
    stand_in && say("Stand-in"),
    away && !stand_in && (watching || seat !== viewer) && say("Away"),
    !watching && seat !== viewer && side === players[viewer].side && say("Partner"),
    seat === viewer && practice && say("Practice"),
  ].filter((mark) => typeof mark === "string");
}

/**
 * The seat at which a side's pile lies: the viewer's, or else the first of that side to the viewer's left.
 * @param {View} view
 * @param {number} side
 */
export function keeperOf(view, side) {
  return [view.seat, ...otherSeats(view)].find((seat) => view.players[seat].side === side) ?? side;
}

/** @param {string} name whose initial it bears; or for one like "Player 2", its number */
export function medallion(name) {
  const initial = (name.match(/ (\d)$/) ?? name.match(/([\p{L}\p{N}])/u))?.[1].toLocaleUpperCase() ?? "";
  const node = el("span", "face medallion");
  node.dataset.initial = initial;
  node.setAttribute("aria-hidden", "true");
  return node;
}

/**
 * A bird's or a bot's face, or a person's initial. The viewer, who is called "You", is a plain figure.
 * @param {Pick<View["players"][number], "name" | "level" | "you" | "bot">} player
 */
export function portraitOf({ name, level, you, bot }) {
  if (bot) return face("bot");
  return level && !you ? face(level) : medallion(you ? "" : name);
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

/**
 * Which colour a side's pegs and rings have: 0 for the viewer's, and then round the table.
 * @param {View} view
 * @param {number} side
 */
export function colourOf({ players, seat, piles }, side) {
  return (side - players[seat].side + piles.length) % piles.length;
}

/**
 * A side's faces.
 * @param {View} view
 * @param {number} side
 */
export function portraits(view, side) {
  const node = el(
    "span",
    "portraits",
    ...view.players.filter((player) => player.side === side).map(portraitOf),
  );
  node.dataset.colour = String(colourOf(view, side));
  return node;
}
