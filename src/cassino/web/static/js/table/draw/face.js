import { cardFace } from "../../shared/card.js";

/**
 * A card's face. Beside the casinos, any card that house rules make worth 2 gets the coin that says so.
 * @param {string} card
 * @param {number} [points]
 * @param {number} [value] shown on a court, when the rules give it one
 */
export function markedFace(card, points, value) {
  const face = cardFace(card, points === 2 ? 0 : points);
  const art = face.firstElementChild;
  if (points === 2) art?.insertAdjacentHTML("beforeend", '<use href="#deck-points-2"/>');
  if (art && value && "JQK".includes(card[0])) {
    art.insertAdjacentHTML("beforeend", '<text class="court-value" x="93" y="56"/>');
    art.lastElementChild?.append(String(value));
  }
  return face;
}
