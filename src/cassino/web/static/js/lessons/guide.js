import { el, part } from "../table/dom.js";
import { spoken } from "../table/words.js";

const SUITS = { "♣": "C", "♦": "D", "♥": "H", "♠": "S" };
const MENTION =
  /((?:10|[2-9AJQK])[♣♦♥♠]|\d+(?: [+=] \d+)+|(?<=then |press )(?:Take|Trail|Build \d+s?|Raise to \d+))/;

/**
 * A card, a sum or a button that is named in a sentence, drawn to stand out and stay on one line.
 * @param {string} name
 */
function mention(name) {
  const suit = Object.entries(SUITS).find(([mark]) => name.endsWith(mark))?.[1];
  if (!suit) return el("b", "", name);
  const node = el("span", `chip suit-${suit}`, name);
  node.setAttribute("role", "img");
  node.setAttribute("aria-label", spoken(name));
  return node;
}

/** The panel that talks the learner through a lesson. */
export class Guide {
  #root;
  #count;
  #isLast = false;

  /**
   * @param {HTMLElement} root
   * @param {number} count how many lessons there are
   */
  constructor(root, count) {
    this.#root = root;
    this.#count = count;
  }

  /**
   * @param {number} index
   * @param {string} title
   */
  begin(index, title) {
    this.#isLast = index === this.#count - 1;
    part(this.#root, "title").textContent = `${index + 1} of ${this.#count}: ${title}`;
    document.title = `${title} · Learn to play Cassino`;
    [...part(this.#root, "lesson-track").children].forEach((mark, place) => {
      mark.classList.toggle("is-reached", place <= index);
    });
    part(this.#root, "lesson-back").toggleAttribute("disabled", index === 0);
    part(this.#root, "lesson-next").hidden = this.#isLast;
    this.say("", "task");
    // A keyboard starts each lesson from its words, and not from a button that may have gone.
    part(this.#root, "lesson-words").focus();
  }

  /**
   * @param {string} sentence
   * @param {"task" | "wrong" | "done"} tone
   */
  say(sentence, tone) {
    const pieces = sentence.split(MENTION).map((piece, index) => (index % 2 ? mention(piece) : piece));
    part(this.#root, "lesson-words").replaceChildren(...pieces);
    part(this.#root, "lesson").dataset.tone = tone;

    const done = tone === "done";
    const next = part(this.#root, "lesson-next");
    const match = part(this.#root, "lesson-match");
    next.textContent = done ? "Next" : "Skip";
    next.classList.toggle("primary", done);
    match.classList.toggle("primary", done && this.#isLast);
    if (done) (this.#isLast ? match : next).focus();
  }
}
