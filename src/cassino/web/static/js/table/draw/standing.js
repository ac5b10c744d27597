// All that stays in sight around the cards: the round, a plate for each side, and the last move.
/** @import {Pile} from "../model/types.js" */
/** @import {Scene} from "../model/scene.js" */
import { cardLabel, cardName } from "../../shared/card.js";
import { el, part, setText } from "../../shared/dom.js";
import { marksOf, otherSeats, sideLabel } from "./seats.js";
import { counted, plural, sideName } from "../../shared/words.js";

/**
 * A card as a small piece of text.
 * @param {string} card
 */
export function chip(card) {
  const node = el("span", `chip suit-${card[1]}`, cardLabel(card));
  node.setAttribute("role", "img");
  node.setAttribute("aria-label", cardName(card));
  return node;
}

/**
 * A side's name. Where each other seat has a name tag, that carries its marks instead.
 * @param {Scene} scene
 * @param {number} side
 */
function nameLine(scene, side) {
  const { players } = scene;
  const line = el("div", "seat", sideLabel(scene, side, "seat-name"));
  const isOwn = side === players[scene.seat].side;
  if (!isOwn && players.length > 2) return line;
  const seat = isOwn ? scene.seat : side;
  const { level } = players[seat];
  line.append(
    level ? el("span", "seat-level", level) : "",
    ...marksOf(scene, seat).map((mark) => el("span", "badge", mark)),
    seat === scene.turn ? el("span", "badge badge-turn", isOwn ? "Your turn" : "To play") : "",
  );
  return line;
}

/**
 * @param {Pile} pile
 * @param {Scene} scene
 */
function pileLine({ cards, spades, sweeps, scoring }, { points, sweeps_score }) {
  /** @type {(count: number, noun: string) => HTMLElement} */
  const tally = (count, noun) =>
    el("span", `tally tally-${noun}s`, el("b", "", String(count)), ` ${plural(count, noun)} `);
  const tallies = [tally(cards, "card"), tally(spades, "spade")];
  if (sweeps_score) tallies.push(tally(sweeps, "sweep"));
  // Where every spade scores, the tally stands for the plain ones.
  const prizes = scoring.filter((card) => !/[3-9TJQK]S/.test(card) || points[card] > 1);
  return el("div", "pile", el("div", "tallies", ...tallies), el("div", "chips", ...prizes.map(chip)));
}

/**
 * A single round's points so far, or else the match's with this round's beside them.
 * @param {Scene} scene
 * @param {number} side
 */
function scoreLine({ scores, earned, target, players }, side) {
  const banked = scores[players.findIndex((player) => player.side === side)];
  const sure = earned[side] ?? 0;
  const points = target === null ? banked + sure : banked;
  const extra = el("span", "earned", `+${sure}`, el("span", "visually-hidden", " this round"));
  extra.title = "Won this round, and added at the count";
  return el(
    "div",
    "plate-score",
    el("b", "", String(points)),
    target !== null && sure ? extra : "",
    el("span", "goal", ` ${target === null ? plural(points, "point") : `of ${target}`}`),
  );
}

/**
 * @param {Scene} scene
 * @param {number} side
 */
function plate(scene, side) {
  const parts = [nameLine(scene, side), scoreLine(scene, side), pileLine(scene.piles[side], scene)];
  const node = el("section", "plate", ...parts);
  node.dataset.part = `side-${side}`;
  node.setAttribute("aria-label", sideName(scene, side));
  node.classList.toggle("is-to-play", scene.turn !== null && scene.players[scene.turn].side === side);
  return node;
}

/** @param {Scene} scene */
function cardsToCome({ stock, deals_left, call }) {
  if (stock) return `${stock} in the stock`;
  if (deals_left) return `${counted(deals_left, "deal")} left`;
  return `${stock === 0 ? "No stock" : "Last deal"}${call ? ": dealer calls" : ""}`;
}

/** @param {Scene} scene */
function roundName({ daily, round, target }) {
  if (daily?.ranked) return `Daily round ${round}`;
  return target ? `Round ${round}` : "One round";
}

/**
 * @param {HTMLElement} root
 * @param {Scene} scene
 */
export function drawStanding(root, scene) {
  const { players, piles } = scene;
  const ownSide = players[scene.seat].side;
  const otherSides = [...new Set(otherSeats(scene).map((seat) => players[seat].side))];
  root.classList.toggle("has-company", players.length > 2);
  root.classList.toggle("has-rivals", piles.length > 2);
  root.classList.toggle("has-call", Boolean(scene.call));
  part(root, "other-sides").replaceChildren(
    ...otherSides.filter((side) => side !== ownSide).map((side) => plate(scene, side)),
  );
  part(root, "own-side").replaceChildren(plate(scene, ownSide));
  setText(part(root, "round"), roundName(scene));
  setText(part(root, "deals"), cardsToCome(scene));
  setText(part(root, "call"), scene.call ? `“${scene.call}”` : "");
  part(root, "news").replaceChildren(...scene.news.map((sentence) => el("span", "", sentence)));
}
