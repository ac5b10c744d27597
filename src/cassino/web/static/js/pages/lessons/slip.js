// The slip of paper on which a lesson or a puzzle speaks.
import { el, part } from "../../shared/dom.js";
import { spoken } from "../../shared/words.js";

/** @typedef {"task" | "wrong" | "done"} Tone */

const SUITS = { "♣": "C", "♦": "D", "♥": "H", "♠": "S" };
const MENTION = /((?:10|[2-9AJQK])[♣♦♥♠]|\d+(?: [+=] \d+)+|\*[^*]+\*)/;

/**
 * A card, a sum or a *button* that is named in a sentence, drawn to stand out and stay on one line.
 * @param {string} name
 */
function mention(name) {
  const suit = Object.entries(SUITS).find(([mark]) => name.endsWith(mark))?.[1];
  if (!suit) return el("b", "", name.replaceAll("*", ""));
  const node = el("span", `chip suit-${suit}`, name);
  node.setAttribute("role", "img");
  node.setAttribute("aria-label", spoken(name));
  return node;
}

/**
 * @param {HTMLElement} root
 * @param {string} sentence
 * @param {Tone} tone
 */
export function say(root, sentence, tone) {
  const pieces = sentence.split(MENTION).map((piece, index) => (index % 2 ? mention(piece) : piece));
  part(root, "lesson-words").replaceChildren(...pieces);
  part(root, "lesson").dataset.tone = tone;
  root.dataset.tone = tone;
}
