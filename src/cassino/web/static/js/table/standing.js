// All that stays in sight around the cards: the round, a plate for each side, and the last move.
/** @import {Pile} from "./types.js" */
/** @import {Scene} from "./scene.js" */
import { cardLabel, cardName } from "../card.js";
import { el, part, setText } from "./dom.js";
import { counted, plural, sideName } from "./words.js";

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
 * @param {Scene} scene
 * @param {number} seat
 */
function seatLine(scene, seat) {
  const { name, level } = scene.players[seat];
  const turn = seat === scene.seat ? "Your turn" : "To play";
  return el(
    "div",
    "seat",
    el("span", "seat-name", name),
    level ? el("span", "seat-level", level) : "",
    seat === scene.seat && scene.practice ? el("span", "badge", "Practice") : "",
    seat === scene.dealer ? el("span", "badge", "Dealer") : "",
    seat === scene.turn ? el("span", "badge badge-turn", turn) : "",
  );
}

/** @param {Pile} pile */
function pileLine({ cards, spades, sweeps, scoring }) {
  /** @type {(count: number, noun: string) => HTMLElement} */
  const tally = (count, noun) => el("span", "tally", el("b", "", String(count)), ` ${plural(count, noun)}`);
  const tallies = el("div", "tallies", tally(cards, "card"), tally(spades, "spade"), tally(sweeps, "sweep"));
  return el("div", "pile", tallies, el("div", "chips", ...scoring.map(chip)));
}

/**
 * @param {Scene} scene
 * @param {number} side
 */
function plate(scene, side) {
  const seats = [...scene.players.keys()].filter((seat) => scene.players[seat].side === side);
  const points = scene.scores[seats[0]];
  const goal = scene.target === null ? plural(points, "point") : `of ${scene.target}`;
  const node = el(
    "section",
    "plate",
    el("div", "seats", ...seats.map((seat) => seatLine(scene, seat))),
    el("div", "plate-score", el("b", "", String(points)), ` ${goal}`),
    pileLine(scene.piles[side]),
  );
  node.dataset.part = `side-${side}`;
  node.setAttribute("aria-label", sideName(scene.players, side));
  node.classList.toggle("is-to-play", scene.turn !== null && seats.includes(scene.turn));
  return node;
}

/**
 * @param {HTMLElement} root
 * @param {Scene} scene
 */
export function drawStanding(root, scene) {
  const ownSide = scene.players[scene.seat].side;
  const otherSides = [...scene.piles.keys()].filter((side) => side !== ownSide);
  part(root, "other-sides").replaceChildren(...otherSides.map((side) => plate(scene, side)));
  part(root, "own-side").replaceChildren(plate(scene, ownSide));
  setText(part(root, "round"), `Round ${scene.round}`);
  setText(part(root, "deals"), scene.deals_left ? `${counted(scene.deals_left, "deal")} left` : "Last deal");
  setText(part(root, "call"), scene.call ? `“${scene.call}”` : "");
  setText(part(root, "news"), scene.news);
}
