/** @import {Tone} from "./slip.js" */
/** @import {Selection, View} from "../../table/model/types.js" */
import { ApiError } from "../../shared/api.js";
import { part, setText } from "../../shared/dom.js";
import { usualRules } from "../../shared/game.js";
import { patientRequest } from "../../shared/patient-request.js";
import { say } from "../../shared/text.js";
import { queryOf } from "../../table/model/selection.js";

const WRONG_MOVE = 422;

/**
 * Feeds the table with a lesson or a puzzle, and speaks whenever the cards come to rest.
 * @template {Server.LessonView} Lesson
 */
export class LessonSource {
  /** A wrong move must not look accepted. */
  refusesOften = true;
  #send;
  #tell;
  #onRest;
  #isKept;
  #path = "";
  /** @type {string[]} the learner's right moves so far */
  #moves = [];
  /** @type {Lesson | null} */
  #lesson = null;
  /** @type {View[]} the views that the table has yet to fetch */
  #waiting = [];
  #objection = "";
  /** @type {Selection | null} */
  #asked = null;

  /**
   * @param {HTMLElement} root
   * @param {(sentence: string, tone: Tone) => void} tell
   * @param {(lesson: Lesson) => void} onRest told how far the lesson has come
   * @param {{isKept?: boolean}} [options] if the server keeps how the moves turn out, they are posted
   */
  constructor(root, tell, onRest, { isKept = false } = {}) {
    this.#send = patientRequest((trouble) => setText(part(root, "notice"), trouble));
    this.#tell = tell;
    this.#onRest = onRest;
    this.#isKept = isKept;
  }

  /** The right moves so far, as the server reads them. */
  get moves() {
    return this.#moves.join(";");
  }

  /** Say no more about the lesson on the table. */
  close() {
    this.#lesson = null;
  }

  /**
   * Start a lesson afresh, and resolve to it and to the views that the table should now fetch.
   * @param {string} path
   */
  async open(path) {
    // Until it has come, the cards on the table are the last lesson's, and so is any move made with them.
    const lesson = await this.#fetch([], path);
    this.#path = path;
    this.#moves = [];
    this.#objection = "";
    this.#lesson = lesson;
    this.#waiting = lesson.opening ? [lesson.opening, lesson.view] : [lesson.view];
    return { lesson, views: [...this.#waiting] };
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
    this.#asked = null;
    this.#objection = "";
    const after = await this.#fetch(moves).catch((error) => {
      if (!(error instanceof ApiError && error.status === WRONG_MOVE)) throw error;
      if (this.#lesson === before) this.#objection = error.message;
      throw new Error(say("Not that move. Try again."));
    });
    // The learner may have gone to another lesson meanwhile.
    if (this.#lesson === before) [this.#lesson, this.#moves] = [before && after, moves];
    return after.view;
  }

  /**
   * @param {Selection} selection
   * @returns {Promise<Server.SelectionChoice>}
   */
  ask(selection) {
    const query = queryOf(selection);
    query.set("moves", this.moves);
    query.set("rules", usualRules);
    this.#asked = selection;
    return this.#send("GET", `${this.#path}/selection?${query}`, undefined, () => this.#asked === selection);
  }

  /** @param {View} view */
  onRest(view) {
    if (this.#lesson?.opening === view) return this.#tell(say("Watch the computer's move…"), "task");
    if (this.#lesson?.view.id !== view.id || this.#lesson.view.ply !== view.ply) return;
    const { words, finished } = this.#lesson;
    if (this.#objection) return this.#tell(this.#objection, "wrong");
    this.#tell(words, finished ? "done" : "task");
    this.#onRest(this.#lesson);
  }

  /**
   * @param {string[]} moves
   * @returns {Promise<Lesson>}
   */
  #fetch(moves, path = this.#path) {
    const method = this.#isKept && moves.length ? "POST" : "GET";
    return this.#send(
      method,
      `${path}?${new URLSearchParams({ rules: usualRules, moves: moves.join(";") })}`,
    );
  }
}
