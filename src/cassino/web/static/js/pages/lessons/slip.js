// The slip of paper on which a lesson or a puzzle speaks.
import { CARD_LABELS, chip, codeOf } from "../../shared/card.js";
import { el, part } from "../../shared/dom.js";

/** @typedef {"task" | "wrong" | "done"} Tone */

const MENTION = /((?:10|[2-9AJQK])[♣♦♥♠]|\d+(?: [+=] \d+)+|\*[^*]+\*)/;

/**
 * A card, a sum or a *button* that is named in a sentence, drawn to stand out and stay on one line.
 * @param {string} name
 */
function mention(name) {
  return name.match(CARD_LABELS) ? chip(codeOf(name)) : el("b", "", name.replaceAll("*", ""));
}

/**
 * @param {HTMLElement} root
 * @param {string} sentence
 * @param {Tone} tone
 */
export function writeSlip(root, sentence, tone) {
  const pieces = sentence.split(MENTION).map((piece, index) => (index % 2 ? mention(piece) : piece));
  part(root, "lesson-words").replaceChildren(...pieces);
  part(root, "lesson").dataset.tone = tone;
  root.dataset.tone = tone;
}
