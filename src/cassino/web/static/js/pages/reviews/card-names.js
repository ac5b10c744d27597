import { CARD_LABELS, codeOf } from "../../shared/card.js";
import { el } from "../../shared/dom.js";

/**
 * A sentence whose cards stand out as they do in the lessons, so that the eye can match them to the table.
 * @param {string} sentence
 */
export function withCardNames(sentence) {
  return sentence
    .split(CARD_LABELS)
    .map((piece, index) => (index % 2 ? el("span", `card-name suit-${codeOf(piece)[1]}`, piece) : piece));
}
