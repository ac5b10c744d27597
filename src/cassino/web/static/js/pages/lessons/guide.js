/** @import {Page} from "./pages.js" */
/** @import {Tone} from "./slip.js" */

import { el, part, setAttribute } from "../../shared/dom.js";
import { say } from "../../shared/text.js";
import { writeSlip } from "./slip.js";

/** The panel that talks the learner through a lesson. */
export class Guide {
  #root;
  #isLast = false;
  /** The way on, again, under the thumb that has just played. A keyboard is put on the button itself. */
  #onward = el("span", "button primary lesson-onward");

  /** @param {HTMLElement} root */
  constructor(root) {
    this.#root = root;
    this.#onward.setAttribute("aria-hidden", "true");
    part(root, "actions").append(this.#onward);
  }

  /** @param {Page} page */
  begin({ heading, link, isStrategy, number, count, previous, next }) {
    this.#isLast = !next;
    part(this.#root, "title").textContent = heading;
    document.title = `${link.dataset.title} · ${part(this.#root, "lesson").dataset.title}`;
    this.#root.classList.toggle("is-strategy", isStrategy);
    setAttribute(this.#root, "data-counting", isStrategy ? "on" : null);
    const marks = Array.from({ length: count }, (_, index) => el("span", index < number ? "is-reached" : ""));
    part(this.#root, "lesson-track").replaceChildren(...marks);
    part(this.#root, "lesson-back").toggleAttribute("disabled", !previous);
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
    const wayOn = this.#isLast ? match : next;
    this.#onward.textContent = wayOn.textContent;
    this.#onward.onclick = () => wayOn.click();
    if (done) wayOn.focus();
  }
}
