/** Cards as elements and in words. A code is a rank and a suit, such as "TD". The art is templates/deck.svg. */

import { el } from "./dom.js";
import { say, sayInContext, withNodes } from "./text.js";

const SVG = "http://www.w3.org/2000/svg";

/** @typedef {{ranks: Record<string, string>, suits: Record<string, string>, cards: Record<string, string>}} Names */

/** @type {Names} */
const FRENCH = {
  ranks: { A: say("ace"), T: "10", J: say("jack"), Q: say("queen"), K: say("king") },
  suits: {
    C: sayInContext("French suit", "clubs"),
    D: sayInContext("French suit", "diamonds"),
    H: sayInContext("French suit", "hearts"),
    S: sayInContext("French suit", "spades"),
  },
  cards: {
    C: say("{rank} of clubs"),
    D: say("{rank} of diamonds"),
    H: say("{rank} of hearts"),
    S: say("{rank} of spades"),
  },
};
/** @type {Names} */
const LATIN = {
  ranks: {
    A: say("ace"),
    J: sayInContext("Latin court", "knave"),
    Q: sayInContext("Latin court", "knight"),
    K: sayInContext("Latin court", "king"),
  },
  suits: {
    C: sayInContext("Latin suit", "clubs"),
    D: sayInContext("Latin suit", "coins"),
    H: sayInContext("Latin suit", "cups"),
    S: sayInContext("Latin suit", "swords"),
  },
  cards: {
    C: sayInContext("Latin suit", "{rank} of clubs"),
    D: say("{rank} of coins"),
    H: say("{rank} of cups"),
    S: say("{rank} of swords"),
  },
};
const look = document.documentElement.dataset;
/** @type {Record<string, string>} */
const SUIT_SIGNS = { C: "♣", D: "♦", H: "♥", S: "♠" };
export const CARD_LABELS = /((?:10|[2-9AJQK])[♣♦♥♠])/g;

/** @type {Record<string, string | undefined>} by card. A table adds those of each view that it shows. */
export const nicknames = {};

/**
 * Draw and name every card on the page in a game's suits.
 * @param {string} suits "french" or "latin"
 */
export function usePack(suits) {
  if (look.suits !== suits) look.suits = suits;
}

const namesOnShow = () => (look.suits === "latin" && look.pattern !== "french" ? LATIN : FRENCH);

/** @param {string} suit */
export const suitName = (suit) => namesOnShow().suits[suit];

/**
 * @param {string} tag
 * @param {Record<string, string>} attributes
 * @param {string[]} text
 */
function shape(tag, attributes, ...text) {
  const node = document.createElementNS(SVG, tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...text);
  return node;
}

/**
 * The picture of a card, in any pack. Screen readers skip it, so name whatever holds it with `cardName`.
 * @param {string} code
 * @param {number} [points] to show on a coin
 * @param {number} [value] what its rank counts, which a court then shows
 */
export function cardFace(code, points = 0, value = 0) {
  const [rank, suit] = code;
  const isCourt = "JQK".includes(rank);
  const art = shape("svg", { viewBox: "0 0 100 140" });
  /** @type {(part: string, role: string) => void} */
  const add = (part, role) => art.append(shape("use", { class: role, href: `#deck-${part}` }));
  for (const role of ["card-index", "card-index is-turned"]) {
    add(`rank-${rank}`, role);
    add(`pip-${suit}`, role);
  }
  if (!isCourt) add(`mark-${suit}`, "card-mark");
  if (points) add(`points-${points}`, "card-coin");
  if (value && isCourt) art.append(shape("text", { class: "court-value", x: "21", y: "130" }, String(value)));
  const card = el("span", isCourt ? "card is-court" : "card", art);
  Object.assign(card.dataset, { rank, suit });
  card.setAttribute("aria-hidden", "true");
  return card;
}

export function cardBack() {
  const card = el("span", "card is-back");
  card.setAttribute("aria-hidden", "true");
  return card;
}

/**
 * "10 of diamonds", with any nickname.
 * @param {string} code
 */
export function cardName(code) {
  const [rank, suit] = code;
  const { ranks, cards } = namesOnShow();
  const [card, nickname] = [withNodes(cards[suit], { rank: ranks[rank] ?? rank }).join(""), nicknames[code]];
  return nickname ? say("{card}, {nickname}", { card, nickname }) : card;
}

/**
 * "10♦"
 * @param {string} code
 */
export function cardLabel(code) {
  const [rank, suit] = code;
  return `${rank === "T" ? "10" : rank}${SUIT_SIGNS[suit]}`;
}

/** @param {string} label */
export function codeOf(label) {
  return (
    label.replace("10", "T")[0] + Object.keys(SUIT_SIGNS).find((suit) => label.endsWith(SUIT_SIGNS[suit]))
  );
}

/**
 * A card as a small piece of text.
 * @param {string} code
 */
export function chip(code) {
  const node = el("span", `chip suit-${code[1]}`, cardLabel(code));
  node.setAttribute("role", "img");
  node.setAttribute("aria-label", cardName(code));
  return node;
}

/**
 * A sentence with its cards spelt out, since screen readers mangle or skip the suit signs.
 * @param {string} sentence
 */
export function spoken(sentence) {
  return sentence.replace(CARD_LABELS, (label) => cardName(codeOf(label)));
}
