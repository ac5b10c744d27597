/** @import {Scene} from "./model/scene.js" */
/** @import {Move, Source, View} from "./model/types.js" */
import { ApiError } from "../shared/api.js";
import { readSetting } from "../shared/settings.js";
import { say } from "../shared/text.js";
import { Motion } from "./draw/motion.js";
import { Chooser } from "./input/chooser.js";
import { listenToKeys, restoreFocus } from "./input/keyboard.js";
import { addMenuItem, wireMenu } from "./input/menu.js";
import { eventsBetween, isNewer, isSamePosition, isShared } from "./model/playback.js";
import { forcedMove, foresee, NOTHING, offersFor, selectionOf } from "./model/selection.js";
import { Presenter } from "./presenter.js";
import "../shared/double-tap.js";

const ALREADY_PLAYED = 409;
const BEFORE_FORCED_MS = 700;
const MOVED_ON = say("The match had moved on in another tab, so that move wasn’t played.");

/** The table, as a page uses it: it puts its source's views and the player's moves in order, one at a time. */
export class Table {
  #root;
  #source;
  #motion = new Motion();
  #chooser;
  #presenter;
  /** Views and moves wait here, so that each is played out before the next. */
  #queue = Promise.resolve();

  /**
   * @param {HTMLElement} root the markup of templates/table/parts.html
   * @param {Source} source
   */
  constructor(root, source) {
    this.#root = root;
    this.#source = source;
    this.#chooser = new Chooser(root, source, this.#motion, (move, foreseen) => this.#play(move, foreseen));
    this.#presenter = new Presenter(root, {
      source,
      motion: this.#motion,
      chooser: this.#chooser,
      onHandOver: (seat) => this.#handOver(seat),
    });
    root.addEventListener("pointerdown", () => this.#motion.skip());
    listenToKeys(root, { skip: () => this.#motion.skip(), clear: () => this.#chooser.clear() });
    wireMenu(root, { log: () => this.#presenter.log(), recap: () => this.#presenter.recap() });
  }

  get #view() {
    return this.#presenter.view;
  }

  /** Fetch the source's view, and play out whatever is new in it. A view with another id starts afresh. */
  refresh() {
    return this.#enqueue(async () => {
      const view = await this.#source.view();
      if (view.id !== this.#view?.id) this.#presenter.view = null;
      if (view.ply !== this.#view?.ply) await this.#presenter.present(view);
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
    if (view.result) this.#presenter.closeCount();
    return this.#enqueue(async () => {
      if (!isNewer(view, this.#view)) return;
      if (!this.#view || !isSamePosition(view, this.#view)) return this.#present(view);
      this.#presenter.updatePeople(view);
    });
  }

  /** The page is out of sight, so a shared device may change hands. */
  lookAway() {
    this.#presenter.noteLeaving();
    return this.#enqueue(() => this.#presenter.askForOwner());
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
    return this.#enqueue(() => this.#presenter.jump(view, playable));
  }

  /**
   * Jump to a view, and play out the moves that lead from it to a later one. No dialog opens.
   * @param {View} start
   * @param {View} end
   */
  demonstrate(start, end) {
    this.#motion.skip();
    return this.#enqueue(() => this.#presenter.demonstrate(start, end));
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
   * @param {unknown} error
   */
  warn(error) {
    this.#chooser.controls.warn(error);
  }

  /** @param {() => Promise<void>} job */
  #enqueue(job) {
    this.#queue = this.#queue
      .then(() => this.#motion.resume())
      .then(job)
      .catch((error) => this.warn(error));
    return this.#queue;
  }

  /**
   * Present a view, and play its forced card for a player who has asked for that. Never after a reload or
   * an undo, which could then go no further back, nor on a shared device, where the other person has not asked.
   * @param {View} view
   * @param {Scene} [foreseen]
   */
  async #present(view, foreseen) {
    const isPlayedTo = eventsBetween(this.#view, view).length > 0;
    await this.#presenter.present(view, foreseen);
    const isWanted = this.#source.isMatch && !isShared(view) && readSetting("last-card", ["on"]);
    const move = isWanted && isPlayedTo && view.turn === view.seat && forcedMove(view);
    if (!move) return;
    const selection = { ...selectionOf(view, move), card: view.hand[0] };
    this.#presenter.beginWait(say("Playing your last card…"));
    this.#chooser.propose(selection, { move, advice: "" });
    await this.#motion.hold(BEFORE_FORCED_MS);
    this.#play(move, foresee(view, selection, offersFor(view, selection, null)[0].action));
  }

  /**
   * @param {string} move
   * @param {Move} foreseen
   */
  #play(move, foreseen) {
    const before = this.#view;
    if (!before) return;
    this.#presenter.beginWait();
    this.#enqueue(async () => {
      if (!this.#view || !isSamePosition(this.#view, before)) throw new Error(MOVED_ON);
      const advice = await this.#source.objection?.(before.ply, move);
      if (advice) {
        await this.#presenter.settle(this.#view);
        return this.#chooser.propose(NOTHING, { move, advice });
      }
      const shown = this.#source.refusesOften ? undefined : this.#presenter.foreshow(this.#view, foreseen);
      const [answer] = await Promise.allSettled([this.#source.play(before.ply, move), shown]);
      if (answer.status === "fulfilled") return this.#present(answer.value, await shown);
      await this.#presenter.settle(this.#view);
      if (!(answer.reason instanceof ApiError && answer.reason.status === ALREADY_PLAYED)) {
        await this.#presenter.askForOwner();
        throw answer.reason;
      }
      const latest = await this.#source.view();
      await this.#presenter.present(latest);
      // A clock or a resignation moves a match on too, and the server says which.
      throw before.clock || latest.result ? answer.reason : new Error(MOVED_ON);
    }).then(() => restoreFocus(this.#root, "hand"));
  }

  /** @param {number} seat */
  async #handOver(seat) {
    try {
      const view = await this.#source.handOver?.(seat);
      if (view) await this.receive(view);
    } catch (error) {
      this.warn(error);
    }
  }
}
