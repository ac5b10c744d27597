// The quick ways to play: a drag, and a second tap. The buttons can do all that these can, so they load later.
/** @import {Motion} from "../draw/motion.js" */
/** @import {Meaning} from "../model/meanings.js" */
/** @import {View} from "../model/types.js" */
/** @import {Chooser, Turn} from "./chooser.js" */
/** @import {Preview} from "./drag.js" */
import { part } from "../../shared/dom.js";
import { moment } from "../../shared/double-tap.js";
import { readSetting, saveSetting } from "../../shared/settings.js";
import { say } from "../../shared/text.js";
import { meaningOfDrop, meaningOfTap } from "../model/meanings.js";
import { hasTargets, NOTHING, withHandCard } from "../model/selection.js";
import { Drag, targetAt } from "./drag.js";

/** @type {Record<string, string | undefined>} by kind of move */
const TIPS = {
  take: say("Tip: tap your card again to take, or drag it onto the cards."),
  trail: say("Tip: drag your card onto the felt to trail it."),
};

export class Gestures {
  drag;
  #chooser;
  #givesTips;
  /** @type {{card: string | null, isSeen?: boolean}} seen, once another tap can't be half of a double one */
  #selected = { card: null };
  /** @type {Record<string, View>} by kind of move, the one turn on which its tip is given */
  #tipped = {};

  /**
   * @param {HTMLElement} root
   * @param {Chooser} chooser
   * @param {Motion} motion
   * @param {boolean} givesTips
   */
  constructor(root, chooser, motion, givesTips) {
    this.#chooser = chooser;
    this.#givesTips = givesTips;
    this.drag = new Drag(root, motion, {
      faceOf: chooser.board.faceOf,
      pickUp: (card) => this.#pickUp(card),
      putDown: (meaning) => this.#follow(meaning),
    });
    part(root, "hand").addEventListener("click", (event) => this.#tapAgain(event), true);
    const table = part(root, "table");
    table.addEventListener("click", (event) => {
      if (event.target === table && targetAt(table, event) === null) chooser.clear();
    });
  }

  /** @param {string | null} card the one that is now drawn as selected */
  noteSelected(card) {
    if (card === this.#selected.card) return;
    const selected = { card, isSeen: false };
    this.#selected = selected;
    if (card) moment().then(() => Object.assign(selected, { isSeen: true }));
  }

  /**
   * Each quick way is pointed out on one turn, unless the player has found it by then.
   * @param {Turn} turn
   */
  tipFor({ view, selection, offers }) {
    const onlyTrails = !hasTargets(selection) && view.choices[selection.card ?? ""]?.actions?.length === 1;
    const kind = (onlyTrails ? offers[0] : meaningOfTap(selection, offers)?.offer)?.action.kind;
    if (!this.#givesTips || !kind) return undefined;
    if (this.#tipped[kind] !== view && readSetting(`tip-${kind}`, ["done"])) return undefined;
    this.#tipped[kind] = view;
    this.#noteKnown(kind);
    return TIPS[kind];
  }

  /** @param {string} kind */
  #noteKnown(kind) {
    if (this.#givesTips && TIPS[kind]) saveSetting(`tip-${kind}`, "done");
  }

  /**
   * A key only ever selects and deselects.
   * @param {MouseEvent} event
   */
  #tapAgain(event) {
    const { turn } = this.#chooser;
    const isSelected = /** @type {Element} */ (event.target).closest('[aria-pressed="true"]');
    if (!turn || !event.detail || !isSelected) return;
    const meaning = meaningOfTap(turn.selection, turn.offers);
    // Once it has stopped at the buttons, one more tap deselects.
    if (!meaning || (meaning.advice && meaning.advice === turn.advice)) return;
    event.stopPropagation();
    if (this.#selected.isSeen) this.#follow(meaning);
  }

  /**
   * @param {string} card
   * @returns {Preview}
   */
  #pickUp(card) {
    const { view, selection: before } = /** @type {Turn} */ (this.#chooser.turn);
    const held = { ...([null, card].includes(before.card) ? before : NOTHING), card };
    const resting = {
      selection: before.card === card ? before : withHandCard(view, before, card),
      label: "",
    };
    return (target) => {
      const meaning = target === undefined ? resting : meaningOfDrop(view, held, target);
      this.#chooser.preview(meaning.selection);
      return meaning;
    };
  }

  /** @param {Meaning} meaning */
  #follow({ selection, offer, advice = "", doubt }) {
    if (offer) {
      this.#noteKnown(offer.action.kind);
      return this.#chooser.play(offer, selection);
    }
    this.#chooser.propose(selection, { move: null, advice });
    if (doubt) this.#chooser.explain(doubt);
  }
}
