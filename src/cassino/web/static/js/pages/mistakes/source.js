/** @import {Selection} from "../../table/model/types.js" */
import { part, setText } from "../../shared/dom.js";
import { patientRequest } from "../../shared/patient-request.js";
import { queryOf } from "../../table/model/selection.js";

/** Feeds the table with one mistake after another. A try is marked, and the cards stay where they are. */
export class MistakeSource {
  refusesOften = true;
  #send;
  #onMarked;
  /** @type {Server.SetMistake | null} */
  #mistake = null;
  /** @type {Server.MarkedTry | null} */
  #marked = null;

  /**
   * @param {HTMLElement} root
   * @param {(marked: Server.MarkedTry) => void} onMarked told once the table is at rest
   */
  constructor(root, onMarked) {
    this.#send = patientRequest((trouble) => setText(part(root, "notice"), trouble));
    this.#onMarked = onMarked;
  }

  get #current() {
    if (!this.#mistake) throw new Error("No mistake has been set");
    return this.#mistake;
  }

  /** @returns {Promise<Server.SetMistake | null>} */
  async next() {
    const { mistake } = await this.#send("POST", "/api/mistakes/next");
    [this.#mistake, this.#marked] = [mistake, null];
    return mistake;
  }

  async view() {
    const { view } = this.#current;
    return this.#marked ? { ...view, choices: {} } : view;
  }

  /**
   * @param {number} _ply
   * @param {string | null} move null asks for the answer
   */
  async play(_ply, move) {
    this.#marked ??= await this.#send("POST", this.#current.path, { move });
    return this.view();
  }

  /**
   * @param {Selection} selection
   * @returns {Promise<Server.SelectionChoice>}
   */
  ask(selection) {
    return this.#send("GET", `${this.#current.path}/selection?${queryOf(selection)}`);
  }

  onRest() {
    if (this.#marked) this.#onMarked(this.#marked);
  }
}
