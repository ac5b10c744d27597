/** @import {Move, Source, View} from "./types.js" */
/** @import {Chooser} from "./chooser.js" */
/** @import {Motion} from "./motion.js" */
/** @import {Scene} from "./scene.js" */
import { sound } from "../sound.js";
import { showCount } from "./dialogs.js";
import { Director } from "./director.js";
import { part } from "./dom.js";
import { drawRules } from "./house-rules.js";
import { restoreFocus } from "./keyboard.js";
import { announce } from "./log.js";
import { eventsBetween, playOut } from "./playback.js";
import { drawEnding, showResult } from "./result.js";
import { bareScene, sceneOf } from "./scene.js";
import { offerHandOver, waitingWords } from "./waiting.js";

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

  /**
   * @param {HTMLElement} root
   * @param {{source: Source, motion: Motion, chooser: Chooser, onHandOver: (seat: number) => void}} parts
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
    this.#drawReference(view);
    await this.#director.show(sceneOf(view));
    if (playable && view.turn === view.seat) this.#chooser.begin(view);
    this.#root.toggleAttribute("data-busy", false);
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
    const scene = await this.#director.move(sceneOf(view), foreseen);
    this.#chooser.end(waitingWords(scene));
    return scene;
  }

  /** Close the hand and the actions until the next view is at rest. */
  beginWait() {
    part(this.#root, "hand-over").hidden = true;
    this.#root.toggleAttribute("data-busy", true);
    this.#chooser.end("");
  }

  /**
   * Play the events that lead to a view, then rest on it.
   * @param {View} view
   * @param {Scene} [foreseen] the scene after the player's own move, if that is already on the screen
   */
  async present(view, foreseen) {
    this.beginWait();
    const before = this.view;
    if (!before) {
      drawRules(this.#root, view);
      await this.#changeSeat(view);
    }
    const events = eventsBetween(before, view);
    if (events.length) {
      const start = foreseen ?? (before ? sceneOf(before) : await this.#director.show(bareScene(view)));
      /** @type {Scene} */
      let scene = { ...start, points: { ...start.points, ...view.points } };
      for (const event of events) {
        announce(this.#root, event);
        const isShown = foreseen && event === events[0] && event.type === "move";
        scene = await (isShown
          ? this.#director.conclude(scene, event)
          : playOut(this.#director, scene, event, view));
        if (event.type === "count") this.#motion.resume();
      }
    }
    if (before && before.seat !== view.seat) await this.#changeSeat(view);
    await this.settle(view);
    if (before && view.result?.outcome === "won") sound("win");
    this.#showResult(view);
  }

  /**
   * On a shared device, put away all that only the last person may see, and wait for the next.
   * @param {View} view
   */
  async #changeSeat(view) {
    if (!this.#source.curtain || view.result) return;
    if (this.view) await this.#director.show({ ...sceneOf(view), hand: [] });
    this.view = null;
    this.#chooser.end("");
    part(this.#root, "announcements").replaceChildren();
    part(this.#root, "unseen").hidden = true;
    await this.#source.curtain(view);
    this.#motion.resume();
  }

  /** @param {View} view */
  async #showResult(view) {
    if (!view.result) return;
    await showResult(view, view.result, this.#source);
    restoreFocus(this.#root, "ending");
  }

  /**
   * Draw a view as it stands, and offer its choices.
   * @param {View} view
   */
  async settle(view) {
    this.view = view;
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

  /** Open the last count again. */
  recap() {
    const count = this.view && lastCount(this.view);
    if (this.view && count) showCount(this.view, count);
  }
}
