/** Cards as elements and in words. A code is a rank and a suit, such as "TD". The art is templates/deck.svg. */

const SVG = "http://www.w3.org/2000/svg";

/** @type {Record<string, string>} */
const RANK_NAMES = { A: "ace", T: "10", J: "jack", Q: "queen", K: "king" };
/** @type {Record<string, string>} */
const SUIT_NAMES = { C: "clubs", D: "diamonds", H: "hearts", S: "spades" };
/** @type {Record<string, string>} */
const SUIT_SIGNS = { C: "♣", D: "♦", H: "♥", S: "♠" };
/** @type {Record<string, string>} */
const CASINOS = { TD: "big casino", "2S": "little casino" };

/** @param {string[]} parts ids in the deck's art */
function drawCard(parts) {
  const art = document.createElementNS(SVG, "svg");
  art.setAttribute("viewBox", "0 0 100 140");
  for (const part of parts) {
    const use = document.createElementNS(SVG, "use");
    use.setAttribute("href", `#deck-${part}`);
    art.append(use);
  }
  const card = document.createElement("span");
  card.className = "card";
  card.setAttribute("aria-hidden", "true");
  card.append(art);
  return card;
}

/**
 * The picture of a card. Screen readers skip it, so name whatever holds it with `cardName`.
 * @param {string} code
 * @param {number} [points] what the card is worth; only the two casinos show it
 */
export function cardFace(code, points = 0) {
  const [rank, suit] = code;
  const parts = [`rank-${rank}`, `pip-${suit}`, "JQK".includes(rank) ? `court-${rank}` : `mark-${suit}`];
  if (points && code in CASINOS) parts.push(`points-${points}`);
  const card = drawCard(parts);
  card.dataset.suit = suit;
  return card;
}

export function cardBack() {
  return drawCard(["back"]);
}

/**
 * "10 of diamonds, big casino"
 * @param {string} code
 */
export function cardName(code) {
  const [rank, suit] = code;
  const name = `${RANK_NAMES[rank] ?? rank} of ${SUIT_NAMES[suit]}`;
  return code in CASINOS ? `${name}, ${CASINOS[code]}` : name;
}

/**
 * "10♦"
 * @param {string} code
 */
export function cardLabel(code) {
  const [rank, suit] = code;
  return `${rank === "T" ? "10" : rank}${SUIT_SIGNS[suit]}`;
}
