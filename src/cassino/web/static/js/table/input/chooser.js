/** @import {Motion} from "../draw/motion.js" */
/** @import {Meaning} from "../model/gestures.js" */
/** @import {Offer} from "../model/selection.js" */
/** @import {Kind, Move, Selection, Source, View} from "../model/types.js" */
/** @import {Preview} from "./drag.js" */
import { part } from "../../shared/dom.js";
import { moment } from "../../shared/double-tap.js";
import { Board } from "../draw/board.js";
import { meaningOfDrop, meaningOfTap } from "../model/gestures.js";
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
import { Drag, targetAt } from "./drag.js";
import { noteKnown, nudgeFor } from "./nudges.js";

/** @typedef {{move: string | null, advice: string}} Proposal */

/** The player's turn: from taps and drags on the board and the controls to one chosen move. */
export class Chooser {
  board;
  controls;
  #drag;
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
  /** Whether the card has been selected for long enough that another tap is not half of a double one. */
  #sight = { isSeen: false };

  /**
   * @param {HTMLElement} root
   * @param {Source} source
   * @param {Motion} motion
   * @param {(move: string, foreseen: Move) => void} onChoice
   */
  constructor(root, source, motion, onChoice) {
    this.#source = source;
    this.#onChoice = onChoice;
    this.board = new Board(root, {
      hand: (card) => this.#view && this.#select(withHandCard(this.#view, this.#selection, card)),
      loose: (card) => this.#select({ ...this.#selection, loose: toggled(this.#selection.loose, card) }),
      build: (total) => this.#select({ ...this.#selection, builds: toggled(this.#selection.builds, total) }),
    });
    this.controls = new Controls(
      root,
      (offer) => this.#play(offer),
      (kind) => {
        this.#doubt = kind;
        this.#draw();
        this.#ask();
      },
    );
    this.#drag = new Drag(root, motion, {
      faceOf: this.board.faceOf,
      pickUp: (card) => this.#pickUp(card),
      drop: (meaning) => this.#follow(meaning),
    });
    part(root, "hand").addEventListener("click", (event) => this.#tapAgain(event), true);
    const table = part(root, "table");
    table.addEventListener("click", (event) => {
      if (event.target === table && targetAt(table, event) === null) this.clear();
    });
  }

  /** @param {View} view */
  begin(view) {
    this.#view = view;
    this.clear();
  }

  /**
   * Select for the player. Off turn, the selection is only shown.
   * @param {Selection} selection
   * @param {Proposal} proposal shown for as long as the selection stays
   */
  propose(selection, proposal) {
    this.#drag.cancel();
    if (this.#view) this.#select(selection, proposal);
    else this.board.mark(selection, null, false);
  }

  clear() {
    this.#drag.cancel();
    this.#select(NOTHING);
  }

  /** @param {string} prompt */
  end(prompt) {
    this.#drag.cancel();
    this.board.mark(this.#selection, null, false);
    this.#view = null;
    this.#selection = NOTHING;
    this.controls.close(prompt);
  }

  /** @param {Offer} offer */
  #play({ action, move }) {
    const { card } = this.#selection;
    if (this.#view && card) this.#onChoice(move, foresee(this.#view, { ...this.#selection, card }, action));
  }

  /**
   * A key, or a screen reader's press, only ever selects and deselects.
   * @param {MouseEvent} event
   */
  #tapAgain(event) {
    const isSelected = /** @type {Element} */ (event.target).closest('[aria-pressed="true"]');
    if (!this.#view || !event.detail || !isSelected) return;
    const meaning = meaningOfTap(this.#selection, offersFor(this.#view, this.#selection, this.#answer));
    // Once it has stopped at the buttons, one more tap deselects.
    if (!meaning || (meaning.advice && meaning.advice === this.#proposal?.advice)) return;
    event.stopPropagation();
    if (this.#sight.isSeen) this.#follow(meaning);
  }

  /**
   * @param {string} card
   * @returns {Preview}
   */
  #pickUp(card) {
    const [view, before] = [/** @type {View} */ (this.#view), this.#selection];
    const held = { ...([null, card].includes(before.card) ? before : NOTHING), card };
    const resting = before.card === card ? before : withHandCard(view, before, card);
    return (target) => {
      const meaning =
        target === undefined ? { selection: resting, label: "" } : meaningOfDrop(view, held, target);
      // Whoever is dragging needs no tip.
      this.#show(meaning.selection, { move: null, advice: "" });
      return meaning;
    };
  }

  /** @param {Meaning} meaning */
  #follow({ selection, offer, advice, doubt }) {
    if (offer) {
      if (this.#source.isMatch) noteKnown(offer.action.kind);
      this.#selection = selection;
      return this.#play(offer);
    }
    this.#select(selection, advice ? { move: null, advice } : null);
    this.#doubt = doubt ?? null;
    this.#draw();
  }

  /**
   * @param {Selection} selection
   * @param {Proposal | null} [proposal]
   */
  #show(selection, proposal = null) {
    if (selection.card !== this.#selection.card) {
      const sight = { isSeen: false };
      this.#sight = sight;
      moment().then(() => Object.assign(sight, { isSeen: true }));
    }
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
    this.#show(selection, proposal);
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
    const explained = { ...selection, meant: this.#answer?.meant };
    this.controls.open(this.#view, explained, offers, reasons, this.#doubt);
    if (this.#doubt) return;
    if (this.#proposal) return this.controls.advise(this.#proposal.move, this.#proposal.advice);
    const nudge = this.#source.isMatch && choice && nudgeFor(this.#view, selection, offers);
    if (nudge) this.controls.advise(null, nudge);
  }
}
