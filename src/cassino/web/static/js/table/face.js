import { cardFace } from "../card.js";

/**
 * A card's face. Beside the casinos, any card that house rules make worth 2 gets the coin that says so.
 * @param {string} card
 * @param {number} [points]
 */
export function markedFace(card, points) {
  if (points !== 2) return cardFace(card, points);
  const face = cardFace(card);
  face.firstElementChild?.insertAdjacentHTML("beforeend", '<use href="#deck-points-2"/>');
  return face;
}
