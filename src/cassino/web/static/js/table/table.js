/** @import {Move, Source, View} from "./types.js" */
/** @import {Scene} from "./scene.js" */
import { ApiError } from "../api.js";
import { sound } from "../sound.js";
import { Chooser } from "./chooser.js";
import { showCount } from "./dialogs.js";
import { Director } from "./director.js";
import { part } from "./dom.js";
import { listenToKeys, restoreFocus } from "./keyboard.js";
import { announce, showLog } from "./log.js";
import { addMenuItem, drawSummary, wireMenu } from "./menu.js";
import { Motion } from "./motion.js";
import { eventsBetween, isNewer, isSamePosition, playOut } from "./playback.js";
import { drawEnding, showResult } from "./result.js";
import { bareScene, sceneOf } from "./scene.js";
import { NOTHING, selectionOf } from "./selection.js";
import { offerHandOver, waitingWords } from "./waiting.js";
import { sentenceOf } from "./words.js";

const ALREADY_PLAYED = 409;
const MOVED_ON = "The match had moved on in another tab, so that move wasn’t played.";

/** @param {View} view */
function lastCount(view) {
  return view.events.findLast((event) => event.type === "count");
}

/** @param {View} view */
function offersChoices({ turn, seat, choices }) {
  return turn === seat && Object.keys(choices).length > 0;
}

/** The table: it draws what its source shows, and sends back the moves that the player chooses. */
export class Table {
  #root;
  #source;
  #motion = new Motion();
  #chooser;
  #director;
  /** @type {View | null} the last view that was shown in full */
  #view = null;
  /** Views and moves wait here, so that each is played out before the next. */
  #queue = Promise.resolve();

  /**
   * @param {HTMLElement} root the markup of templates/table/parts.html
   * @param {Source} source
   */
  constructor(root, source) {
    this.#root = root;
    this.#source = source;
    this.#chooser = new Chooser(root, source, (move, foreseen) => this.#play(move, foreseen));
    this.#director = new Director(root, this.#chooser.board, this.#motion);
    root.addEventListener("pointerdown", () => this.#motion.skip());
    listenToKeys(root, { skip: () => this.#motion.skip(), clear: () => this.#chooser.clear() });
    wireMenu(root, { log: () => this.#view && showLog(this.#view), recap: () => this.#recap() });
  }

  /** Fetch the source's view, and play out whatever is new in it. A view with another id starts afresh. */
  refresh() {
    return this.#enqueue(async () => {
      const view = await this.#source.view();
      if (view.id !== this.#view?.id) this.#view = null;
      if (view.ply !== this.#view?.ply) await this.#present(view);
    });
  }

  /** Look for newer moves without holding up the player's own, since the answer may be long in coming. */
  async catchUp() {
    const [answer] = await Promise.allSettled([this.#source.view()]);
    if (answer.status === "fulfilled") return this.receive(answer.value);
    return this.#enqueue(() => Promise.reject(answer.reason));
  }

  /**
   * Take in a view that came unasked. Its new moves are played out; if it has none, the selection stays.
   * A view that is no newer than the table's is dropped.
   * @param {View} view
   */
  receive(view) {
    return this.#enqueue(async () => {
      if (!isNewer(view, this.#view)) return;
      if (!this.#view || !isSamePosition(view, this.#view)) return this.#present(view);
      this.#view = view;
      this.#director.showPeople(sceneOf(view));
      this.#rest(view);
    });
  }

  /**
   * @param {string} label
   * @param {() => void} onPress
   * @returns {HTMLButtonElement} the item, to hide or to rename
   */
  addMenuItem(label, onPress) {
    return addMenuItem(this.#root, label, onPress);
  }

  /**
   * Jump to any view, earlier or later: nothing flies, no dialog opens and the source is not told.
   * @param {View} view
   * @param {{playable?: boolean}} [options] unless it is `playable`, the view offers no choices
   */
  show(view, { playable = false } = {}) {
    this.#motion.skip();
    return this.#enqueue(async () => {
      this.#motion.skip();
      this.#beginWait();
      this.#view = view;
      drawSummary(view.summary ?? []);
      await this.#director.show(sceneOf(view));
      if (playable && view.turn === view.seat) this.#chooser.begin(view);
      part(this.#root, "recap").hidden = !lastCount(view);
      this.#root.toggleAttribute("data-busy", false);
    });
  }

  /**
   * Select a move's cards in the view on the table. If it offers choices, the move is then ready to play.
   * @param {string | null} move as the server writes it; null selects nothing
   * @param {string} [advice] a sentence to show with it, in a view that offers choices
   */
  select(move, advice = "") {
    return this.#enqueue(async () => {
      if (this.#view) this.#chooser.propose(move ? selectionOf(this.#view, move) : NOTHING, { move, advice });
    });
  }

  /**
   * Say what went wrong, until the player next does something.
   * @param {string} sentence
   */
  warn(sentence) {
    this.#chooser.controls.warn(sentence);
  }

  /** @param {() => Promise<void>} job */
  #enqueue(job) {
    this.#queue = this.#queue
      .then(() => this.#motion.resume())
      .then(job)
      .catch((error) => this.warn(sentenceOf(error)));
    return this.#queue;
  }

  /**
   * @param {string} move
   * @param {Move} foreseen
   */
  #play(move, foreseen) {
    const before = this.#view;
    if (!before) return;
    this.#beginWait();
    this.#enqueue(async () => {
      if (!this.#view || !isSamePosition(this.#view, before)) throw new Error(MOVED_ON);
      const shown = this.#source.refusesOften ? undefined : this.#foreshow(this.#view, foreseen);
      const [answer] = await Promise.allSettled([this.#source.play(before.ply, move), shown]);
      if (answer.status === "fulfilled") return this.#present(answer.value, await shown);
      await this.#settle(this.#view);
      if (!(answer.reason instanceof ApiError && answer.reason.status === ALREADY_PLAYED))
        throw answer.reason;
      await this.#present(await this.#source.view());
      throw new Error(MOVED_ON);
    }).then(() => restoreFocus(this.#root, "hand"));
  }

  /**
   * @param {View} view
   * @param {Move} foreseen
   */
  async #foreshow(view, foreseen) {
    const scene = await this.#director.move(sceneOf(view), foreseen);
    this.#chooser.end(waitingWords(scene));
    return scene;
  }

  #beginWait() {
    part(this.#root, "hand-over").hidden = true;
    this.#root.toggleAttribute("data-busy", true);
    this.#chooser.end("");
  }

  /**
   * Play the events that lead to a view, then rest on it.
   * @param {View} view
   * @param {Scene} [foreseen] the scene after the player's own move, if that is already on the screen
   */
  async #present(view, foreseen) {
    this.#beginWait();
    const before = this.#view;
    if (!before) await this.#changeSeat(view);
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
    await this.#settle(view);
    if (before && view.result?.outcome === "won") sound("win");
    this.#showResult(view);
  }

  /**
   * On a shared device, put away all that only the last person may see, and wait for the next.
   * @param {View} view
   */
  async #changeSeat(view) {
    if (!this.#source.curtain || view.result) return;
    if (this.#view) await this.#director.show({ ...sceneOf(view), hand: [] });
    this.#view = null;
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

  /** @param {View} view */
  async #settle(view) {
    this.#view = view;
    await this.#director.show(sceneOf(view));
    if (offersChoices(view)) this.#chooser.begin(view);
    this.#root.toggleAttribute("data-busy", false);
    this.#rest(view);
  }

  /** @param {View} view */
  #rest(view) {
    if (!offersChoices(view)) this.#chooser.end(waitingWords(view));
    part(this.#root, "recap").hidden = !lastCount(view);
    drawSummary(view.summary ?? []);
    drawEnding(this.#root, view, this.#source, () => this.#showResult(this.#view ?? view));
    if (this.#source.handOver) offerHandOver(this.#root, view, (seat) => this.#handOver(seat));
    this.#source.onRest?.(view);
  }

  /** @param {number} seat */
  async #handOver(seat) {
    try {
      const view = await this.#source.handOver?.(seat);
      if (view) await this.receive(view);
    } catch (error) {
      this.warn(sentenceOf(error));
    }
  }

  #recap() {
    const count = this.#view && lastCount(this.#view);
    if (this.#view && count) showCount(this.#view, count);
  }
}
