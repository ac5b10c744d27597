/** @import {Motion} from "../draw/motion.js" */
/** @import {Offer} from "../model/selection.js" */
/** @import {Kind, Move, Selection, Source, View} from "../model/types.js" */
/** @import {Gestures} from "./gestures.js" */
import { Board } from "../draw/board.js";
import {
  foresee,
  hasTargets,
  NOTHING,
  offersFor,
  toggled,
  usesTable,
  withHandCard,
  withLooseCard,
} from "../model/selection.js";
import { Controls } from "./controls.js";

/** @typedef {{move: string | null, advice: string}} Proposal */
/** @typedef {{view: View, selection: Selection, offers: Offer[], advice?: string}} Turn */

/** The player's turn: from taps and drags on the board and the controls to one chosen move. */
export class Chooser {
  board;
  controls;
  /** @type {Gestures | undefined} */
  #gestures;
  /** @type {Promise<void> | undefined} */
  #loading;
  #root;
  #motion;
  #source;
  #onChoice;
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
   * @param {Motion} motion
   * @param {(move: string, foreseen: Move) => void} onChoice
   */
  constructor(root, source, motion, onChoice) {
    this.#root = root;
    this.#motion = motion;
    this.#source = source;
    this.#onChoice = onChoice;
    this.board = new Board(root, {
      hand: (card) => this.#view && this.#select(withHandCard(this.#view, this.#selection, card)),
      loose: (card) => this.#view && this.#select(withLooseCard(this.#view, this.#selection, card)),
      build: (total) => this.#select({ ...this.#selection, builds: toggled(this.#selection.builds, total) }),
    });
    this.controls = new Controls(
      root,
      (offer) => this.play(offer, this.#selection),
      (kind) => this.explain(kind),
    );
  }

  /** @returns {Turn | null} */
  get turn() {
    const [view, selection, advice] = [this.#view, this.#selection, this.#proposal?.advice];
    return view && { view, selection, offers: offersFor(view, selection, this.#answer), advice };
  }

  /** @param {View} view */
  begin(view) {
    this.#view = view;
    this.clear();
    this.#loading ??= import("./gestures.js").then(
      ({ Gestures }) => {
        this.#gestures = new Gestures(this.#root, this, this.#motion, Boolean(this.#source.isMatch));
        if (this.#selection.card) this.#draw();
      },
      () => {
        this.#loading = undefined; // The buttons serve until the next turn's try.
      },
    );
  }

  /**
   * Select for the player. Off turn, the selection is only shown.
   * @param {Selection} selection
   * @param {Proposal} proposal shown for as long as the selection stays
   */
  propose(selection, proposal) {
    this.#gestures?.drag.cancel();
    if (this.#view) this.#select(selection, proposal);
    else this.board.mark(selection, null, false);
  }

  clear() {
    this.#gestures?.drag.cancel();
    this.#select(NOTHING);
  }

  /** @param {string} prompt */
  end(prompt) {
    this.#gestures?.drag.cancel();
    this.board.mark(this.#selection, null, false);
    this.#view = null;
    this.#selection = NOTHING;
    this.controls.close(prompt);
  }

  /**
   * @param {Offer} offer
   * @param {Selection} selection
   */
  play({ action, move }, selection) {
    const { card } = selection;
    if (this.#view && card) this.#onChoice(move, foresee(this.#view, { ...selection, card }, action));
  }

  /** @param {Kind} kind a closed action */
  explain(kind) {
    this.#doubt = kind;
    this.#draw();
    this.#ask();
  }

  /**
   * Show a selection in passing, without asking the source about it.
   * @param {Selection} selection
   * @param {Proposal | null} proposal
   */
  preview(selection, proposal = { move: null, advice: "" }) {
    this.#selection = selection;
    this.#proposal = proposal;
    this.#answer = null;
    this.#doubt = null;
    this.#draw();
  }

  /**
   * @param {Selection} selection
   * @param {Proposal | null} [proposal]
   */
  #select(selection, proposal = null) {
    if (!this.#view) return;
    this.preview(selection, proposal);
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
    const { turn } = this;
    if (!turn) return;
    const { view, selection, offers } = turn;
    const choice = selection.card === null ? null : view.choices[selection.card];
    const reasons = this.#answer?.why ?? (choice?.actions ? choice.why : {});
    this.board.mark(selection, choice?.lit ?? null, true);
    this.#gestures?.noteSelected(selection.card);
    const judged = { ...selection, meant: this.#answer?.meant };
    this.controls.open(view, judged, offers, reasons, this.#doubt);
    if (this.#doubt) return;
    const advice = this.#proposal?.advice ?? this.#gestures?.tipFor(turn) ?? "";
    this.controls.advise(this.#proposal?.move ?? null, advice);
  }
}
