/** @import {Motion} from "./draw/motion.js" */
/** @import {Chooser} from "./input/chooser.js" */
/** @import {Scene} from "./model/scene.js" */
/** @import {Move, Source, TableEvent, View} from "./model/types.js" */
import { part } from "../shared/dom.js";
import { sound } from "../shared/sound.js";
import { showCount } from "./draw/count.js";
import { curtain } from "./draw/curtain.js";
import { Director } from "./draw/director.js";
import { announce, closeLog, showLog } from "./draw/log.js";
import { drawEnding, isFinished, showResult } from "./draw/result.js";
import { drawRules } from "./draw/surround.js";
import { offerHandOver, waitingWords } from "./draw/waiting.js";
import { restoreFocus } from "./input/keyboard.js";
import { noteMarkings } from "./model/markings.js";
import { changesHands, eventsBetween, isShared, markShown, missedCount } from "./model/playback.js";
import { bareScene, sceneOf } from "./model/scene.js";
import { selectionOf } from "./model/selection.js";

const BETWEEN_MOVES_MS = 1100;
const HURRIED_COUNT_MS = 8000;

/** @param {View} view */
function lastCount(view) {
  return view.events.findLast((event) => event.type === "count");
}

/** @param {View} view */
function offersChoices({ turn, seat, choices }) {
  return turn === seat && Object.keys(choices).length > 0;
}

/** Takes the screen from one view to the next. Its caller lets each change finish before asking for another. */
export class Presenter {
  /** @type {View | null} the last view that was shown in full */
  view = null;
  #root;
  #source;
  #motion;
  #chooser;
  #director;
  #onHandOver;
  /** Whether two share the device, in a match that is still being played. */
  #hasSecrets = false;
  /** Whether the device may have changed hands since the curtain last rose. */
  #wasLeft = false;
  /** @type {HTMLDialogElement | null} */
  #interimCount = null;

  /**
   * @param {HTMLElement} root
   * @param {{source: Source, motion: Motion, chooser: Chooser, onHandOver: (seat: number) => Promise<void>}} parts
   */
  constructor(root, { source, motion, chooser, onHandOver }) {
    this.#root = root;
    this.#source = source;
    this.#motion = motion;
    this.#chooser = chooser;
    this.#director = new Director(root, chooser.board, motion);
    this.#onHandOver = onHandOver;
  }

  /**
   * Go straight to a view, with no events, dialogs or word to the source.
   * @param {View} view
   * @param {boolean} playable
   */
  async jump(view, playable) {
    this.#motion.skip();
    this.beginWait();
    this.view = view;
    noteMarkings(view);
    this.#drawReference(view);
    await this.#director.show(sceneOf(view));
    if (playable && view.turn === view.seat) this.#chooser.begin(view);
    this.#root.toggleAttribute("data-busy", false);
  }

  /**
   * Nobody here chose these moves, so the seat's own are pointed out first, and each is left to sink in.
   * @param {View} start
   * @param {View} end
   */
  async demonstrate(start, end) {
    await this.jump(start, false);
    this.#motion.resume();
    this.beginWait();
    let scene = { ...sceneOf(start), points: { ...start.points, ...end.points } };
    noteMarkings(end);
    for (const event of eventsBetween(start, end)) {
      if (event.type === "move" && event.seat === start.seat) {
        this.#chooser.propose(selectionOf(scene, event.move), { move: null, advice: "" });
      }
      await this.#motion.hold(BETWEEN_MOVES_MS);
      announce(this.#root, event);
      scene = await (event.type === "count"
        ? this.#director.count(scene, event)
        : this.#playOut(scene, event, end));
    }
    await this.jump(end, false);
  }

  /**
   * Take a view that differs only in its people, and leave the selection alone.
   * @param {View} view
   */
  updatePeople(view) {
    this.view = view;
    this.#director.showPeople(sceneOf(view));
    this.#rest(view);
  }

  /**
   * Show the player's own move before the source has answered.
   * @param {View} view
   * @param {Move} foreseen
   */
  async foreshow(view, foreseen) {
    // The device may be passed before the cards have landed.
    this.noteLeaving();
    const scene = await this.#director.move(sceneOf(view), foreseen);
    this.#chooser.end(waitingWords(scene));
    return scene;
  }

  /** Close the hand and the actions until the next view is at rest. */
  beginWait(prompt = "") {
    part(this.#root, "hand-over").hidden = true;
    this.#root.toggleAttribute("data-busy", true);
    this.#chooser.end(prompt);
  }

  /**
   * Play the events that lead to a view, then rest on it.
   * @param {View} view
   * @param {Scene} [foreseen] the scene after the player's own move, if that is already on the screen
   */
  async present(view, foreseen) {
    this.beginWait();
    noteMarkings(view);
    const before = this.view;
    if (!before) drawRules(this.#root, view);
    const events = eventsBetween(before, view);
    this.#hasSecrets = isShared(view) && !view.result;
    if (changesHands(before, view)) this.noteLeaving();
    if (!events.length) await this.#showMissedCount(view);
    if (!before) await this.#drawCurtain(view);
    if (events.length) {
      const start = foreseen ?? (before ? sceneOf(before) : await this.#director.show(bareScene(view)));
      /** @type {Scene} */
      let scene = { ...start, points: { ...start.points, ...view.points } };
      for (const event of events) {
        announce(this.#root, event);
        const isShown = foreseen && event === events[0] && event.type === "move";
        scene = await (isShown ? this.#director.conclude(scene, event) : this.#playOut(scene, event, view));
      }
    }
    await this.#drawCurtain(view);
    await this.settle(view);
    if (before && view.result?.outcome === "won") sound("win");
    this.#showResult(view);
  }

  /**
   * @param {Scene} scene
   * @param {TableEvent} event
   * @param {View} view the one that the event leads to
   */
  async #playOut(scene, event, view) {
    if (event.type === "deal") return this.#director.deal(scene, event);
    if (event.type === "move") return this.#director.move(scene, event);
    const counted = await this.#director.count(scene, event);
    await this.#showCount(view, event);
    this.#motion.resume();
    return counted;
  }

  /** @param {View} view */
  async #showMissedCount(view) {
    const count = missedCount(view);
    if (!count) return;
    if (!this.view) await this.#director.show(bareScene(view));
    await this.#showCount(view, count);
  }

  /**
   * A count waits to be read, but not for long while a clock is running, or by a watcher.
   * @param {View} view
   * @param {Server.CountEvent} count
   */
  async #showCount(view, count) {
    const closed = showCount(view, count);
    this.#interimCount = view.result ? null : document.querySelector("dialog[open]");
    const timer =
      view.clock || view.watching ? setTimeout(() => this.closeCount(), HURRIED_COUNT_MS) : undefined;
    await closed;
    clearTimeout(timer);
    this.#interimCount = null;
    markShown(view, count);
  }

  /** Close a count between rounds, since play can't wait for it. */
  closeCount() {
    this.#interimCount?.close();
  }

  /** @param {boolean} wasLeft if so, the hand is out of sight at once, whatever is still to be played out */
  #setLeft(wasLeft) {
    this.#wasLeft = wasLeft;
    this.#root.classList.toggle("is-concealed", wasLeft);
    if (wasLeft) closeLog();
  }

  /** Whoever next looks at a shared device may be the other person. Unlike the rest, this can't wait its turn. */
  noteLeaving() {
    if (this.#hasSecrets) this.#setLeft(true);
  }

  /** Ask for the hand's owner again, unless that has been done since the device was left. */
  async askForOwner() {
    if (this.#wasLeft && this.view) await this.present(this.view);
  }

  /**
   * If a shared device may have changed hands, put away all that only the last person may see.
   * @param {View} view
   */
  async #drawCurtain(view) {
    if (view.result) this.#setLeft(false);
    if (!this.#wasLeft) return;
    const isDrawn = this.view !== null;
    this.view = null;
    if (isDrawn) await this.#director.show({ ...sceneOf(view), hand: [] });
    this.#chooser.end("");
    part(this.#root, "announcements").replaceChildren();
    part(this.#root, "unseen").hidden = true;
    await curtain(view);
    this.#setLeft(false);
    this.#motion.resume();
  }

  /** @param {View} view */
  async #showResult(view) {
    if (!isFinished(view)) return;
    await showResult(view, this.#source);
    restoreFocus(this.#root, "ending");
  }

  /**
   * Draw a view as it stands, and offer its choices.
   * @param {View} view
   */
  async settle(view) {
    this.view = view;
    markShown(view, view.events.at(-1));
    await this.#director.show(sceneOf(view));
    if (offersChoices(view)) this.#chooser.begin(view);
    this.#root.toggleAttribute("data-busy", false);
    this.#rest(view);
  }

  /** @param {View} view */
  #rest(view) {
    if (!offersChoices(view)) this.#chooser.end(waitingWords(view));
    this.#drawReference(view);
    drawEnding(this.#root, view, this.#source, () => this.#showResult(this.view ?? view));
    if (this.#source.handOver) offerHandOver(this.#root, view, this.#onHandOver);
    this.#source.onRest?.(view);
  }

  /**
   * What can be looked up: the rules, and the last count.
   * @param {View} view
   */
  #drawReference(view) {
    drawRules(this.#root, view);
    part(this.#root, "recap").hidden = !lastCount(view);
  }

  /** The log lists a hand, so it is put away with the hand. */
  log() {
    if (this.view && !this.#wasLeft) showLog(this.view);
  }

  /** Open the last count again. */
  recap() {
    const count = this.view && lastCount(this.view);
    if (this.view && count) showCount(this.view, count);
  }
}
