/** @import {Answer, Selection, View} from "../table/types.js" */
/** @import {Guide} from "./guide.js" */
import { ApiError, request } from "../api.js";
import { queryOf } from "../table/selection.js";

/** @typedef {{words: string, finished: boolean, view: View, opening: View | null}} LessonView */

const WRONG_MOVE = 422;

/** Feeds the table with a lesson, and has the guide speak whenever the cards come to rest. */
export class LessonSource {
  #guide;
  #onFinish;
  #slug = "";
  /** @type {string[]} the learner's right moves so far */
  #moves = [];
  /** @type {LessonView | null} */
  #lesson = null;
  /** @type {View[]} the views that the table has yet to fetch */
  #waiting = [];
  #objection = "";

  /**
   * @param {Guide} guide
   * @param {() => void} onFinish
   */
  constructor(guide, onFinish) {
    this.#guide = guide;
    this.#onFinish = onFinish;
  }

  /**
   * Start a lesson afresh, and resolve to the views that the table should now fetch.
   * @param {string} slug
   */
  async open(slug) {
    this.#lesson = null;
    // Until it has come, the cards on the table are the last lesson's, and so is any move made with them.
    const lesson = await this.#fetch([], slug);
    this.#slug = slug;
    this.#moves = [];
    this.#objection = "";
    this.#lesson = lesson;
    this.#waiting = lesson.opening ? [lesson.opening, lesson.view] : [lesson.view];
    return [...this.#waiting];
  }

  async view() {
    return this.#waiting.shift() ?? (await this.#fetch(this.#moves)).view;
  }

  /**
   * @param {number} _ply
   * @param {string} move
   */
  async play(_ply, move) {
    const moves = [...this.#moves, move];
    const before = this.#lesson;
    this.#objection = "";
    const after = await this.#fetch(moves).catch((error) => {
      if (!(error instanceof ApiError && error.status === WRONG_MOVE)) throw error;
      if (this.#lesson === before) this.#objection = error.message;
      throw new Error("Your card is back in your hand. Try again.");
    });
    // The learner may have gone to another lesson meanwhile.
    if (this.#lesson === before) [this.#lesson, this.#moves] = [before && after, moves];
    return after.view;
  }

  /**
   * @param {Selection} selection
   * @returns {Promise<Answer>}
   */
  ask(selection) {
    const query = queryOf(selection);
    query.set("moves", this.#moves.join(";"));
    return request("GET", `/api/lessons/${this.#slug}/selection?${query}`);
  }

  /** @param {View} view */
  onRest(view) {
    if (this.#lesson?.opening === view) return this.#guide.say("Watch the computer's move…", "task");
    if (this.#lesson?.view.id !== view.id || this.#lesson.view.ply !== view.ply) return;
    const { words, finished } = this.#lesson;
    if (this.#objection) return this.#guide.say(this.#objection, "wrong");
    this.#guide.say(words, finished ? "done" : "task");
    if (finished) this.#onFinish();
  }

  /**
   * @param {string[]} moves
   * @returns {Promise<LessonView>}
   */
  #fetch(moves, slug = this.#slug) {
    return request("GET", `/api/lessons/${slug}?${new URLSearchParams({ moves: moves.join(";") })}`);
  }
}
