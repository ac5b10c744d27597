/** @import {Tone} from "./slip.js" */
import { part } from "../../shared/dom.js";
import { say } from "./slip.js";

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
   * @param {Tone} tone
   */
  say(sentence, tone) {
    say(this.#root, sentence, tone);

    const done = tone === "done";
    const next = part(this.#root, "lesson-next");
    const match = part(this.#root, "lesson-match");
    next.textContent = done ? "Next" : "Skip";
    next.classList.toggle("primary", done);
    match.classList.toggle("primary", done && this.#isLast);
    if (done) (this.#isLast ? match : next).focus();
  }
}
