/** @import {Tone} from "./slip.js" */

import { part } from "../../shared/dom.js";
import { say } from "../../shared/text.js";
import { writeSlip } from "./slip.js";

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
    part(this.#root, "title").textContent = say("{number} of {count}: {title}", {
      number: index + 1,
      count: this.#count,
      title,
    });
    document.title = say("{title} · Learn to play Cassino", { title });
    [...part(this.#root, "lesson-track").children].forEach((mark, place) => {
      mark.classList.toggle("is-reached", place <= index);
    });
    part(this.#root, "lesson-back").toggleAttribute("disabled", index === 0);
    part(this.#root, "lesson-next").hidden = this.#isLast;
    this.tell("", "task");
    // A keyboard starts each lesson from its words, and not from a button that may have gone.
    part(this.#root, "lesson-words").focus();
  }

  /**
   * @param {string} sentence
   * @param {Tone} tone
   */
  tell(sentence, tone) {
    writeSlip(this.#root, sentence, tone);

    const done = tone === "done";
    const next = part(this.#root, "lesson-next");
    const match = part(this.#root, "lesson-match");
    next.textContent = done ? say("Next") : say("Skip");
    next.classList.toggle("primary", done);
    match.classList.toggle("primary", done && this.#isLast);
    if (done) (this.#isLast ? match : next).focus();
  }
}
