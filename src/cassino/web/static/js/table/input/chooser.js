/** @import {Offer} from "../model/selection.js" */
/** @import {Kind, Move, Selection, Source, View} from "../model/types.js" */
import { Board } from "../draw/board.js";
import {
  foresee,
  hasTargets,
  NOTHING,
  offersFor,
  toggled,
  usesTable,
  withHandCard,
} from "../model/selection.js";
import { Controls } from "./controls.js";

/** @typedef {{move: string | null, advice: string}} Proposal */

/** The player's turn: from taps on the board and the controls to one chosen move. */
export class Chooser {
  board;
  controls;
  #source;
  /** @type {View | null} the position being chosen in; null off turn */
  #view = null;
  #selection = NOTHING;
  /** @type {Server.SelectionChoice | null} */
  #answer = null;
  /** @type {Kind | null} */
  #doubt = null;
  /** @type {Proposal | null} */
  #proposal = null;

  /**
   * @param {HTMLElement} root
   * @param {Source} source
   * @param {(move: string, foreseen: Move) => void} onChoice
   */
  constructor(root, source, onChoice) {
    this.#source = source;
    this.board = new Board(root, {
      hand: (card) => this.#view && this.#select(withHandCard(this.#view, this.#selection, card)),
      loose: (card) => this.#select({ ...this.#selection, loose: toggled(this.#selection.loose, card) }),
      build: (total) => this.#select({ ...this.#selection, builds: toggled(this.#selection.builds, total) }),
    });
    /** @param {Offer} offer */
    const play = ({ action, move }) => {
      const { card } = this.#selection;
      if (this.#view && card) onChoice(move, foresee(this.#view, { ...this.#selection, card }, action));
    };
    this.controls = new Controls(root, play, (kind) => {
      this.#doubt = kind;
      this.#draw();
      this.#ask();
    });
  }

  /** @param {View} view */
  begin(view) {
    this.#view = view;
    this.#select(NOTHING);
  }

  /**
   * Select for the player. Off turn, the selection is only shown.
   * @param {Selection} selection
   * @param {Proposal} proposal shown for as long as the selection stays
   */
  propose(selection, proposal) {
    if (this.#view) this.#select(selection, proposal);
    else this.board.mark(selection, null, false);
  }

  clear() {
    this.#select(NOTHING);
  }

  /** @param {string} prompt */
  end(prompt) {
    this.board.mark(this.#selection, null, false);
    this.#view = null;
    this.#selection = NOTHING;
    this.controls.close(prompt);
  }

  /**
   * @param {Selection} selection
   * @param {Proposal | null} [proposal]
   */
  #select(selection, proposal = null) {
    if (!this.#view) return;
    this.#selection = selection;
    this.#proposal = proposal;
    this.#answer = null;
    this.#doubt = null;
    this.#draw();
    if (selection.card === null) return;
    const crowded = this.#view.choices[selection.card].actions === null;
    const stuck = hasTargets(selection) && !usesTable(offersFor(this.#view, selection, null));
    if (crowded || stuck) this.#ask();
  }

  /** Ask the source about this very selection: for exact reasons, and on a crowded table for its moves. */
  async #ask() {
    const selection = this.#selection;
    if (selection.card === null || this.#answer) return;
    try {
      const answer = await this.#source.ask(selection);
      if (selection !== this.#selection) return;
      this.#answer = answer;
      this.#draw();
    } catch (error) {
      if (selection === this.#selection) this.controls.warn(error);
    }
  }

  #draw() {
    if (!this.#view) return;
    const selection = this.#selection;
    const choice = selection.card === null ? null : this.#view.choices[selection.card];
    const offers = offersFor(this.#view, selection, this.#answer);
    const reasons = this.#answer?.why ?? (choice?.actions ? choice.why : {});
    this.board.mark(selection, choice?.lit ?? null, true);
    this.controls.open(this.#view, selection, offers, reasons, this.#doubt);
    if (this.#proposal && !this.#doubt) this.controls.advise(this.#proposal.move, this.#proposal.advice);
  }
}
