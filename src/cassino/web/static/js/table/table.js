/** @import {Move, Source, View} from "./types.js" */
/** @import {Scene} from "./scene.js" */
import { ApiError } from "../api.js";
import { Chooser } from "./chooser.js";
import { showCount } from "./dialogs.js";
import { Director } from "./director.js";
import { part } from "./dom.js";
import { Motion } from "./motion.js";
import { showResult } from "./result.js";
import { bareScene, sceneOf } from "./scene.js";
import { sentenceOf } from "./words.js";

const ALREADY_PLAYED = 409;

/** @param {View} view */
function lastCount(view) {
  return view.events.findLast((event) => event.type === "count");
}

/** @param {View} view */
function waitingWords({ turn, players, result }) {
  if (turn === null) return result ? "The match is over" : "";
  return `Waiting for ${players[turn].name}…`;
}

/** The table: it draws what its source shows, and sends back the moves that the player chooses. */
export class Table {
  #root;
  #source;
  #onRematch;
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
   * @param {(view: View) => Promise<void>} [onRematch] without it, a result offers no rematch
   */
  constructor(root, source, onRematch) {
    this.#root = root;
    this.#source = source;
    this.#onRematch = onRematch;
    this.#chooser = new Chooser(root, source, (move, foreseen) => this.#play(move, foreseen));
    this.#director = new Director(root, this.#chooser.board, this.#motion);
    root.addEventListener("pointerdown", () => this.#motion.skip());
    part(root, "recap").addEventListener("click", () => this.#recap());
  }

  /** Fetch the source's view, and play out whatever is new in it. A view with another id starts afresh. */
  refresh() {
    return this.#enqueue(async () => {
      const view = await this.#source.view();
      if (view.id !== this.#view?.id) this.#view = null;
      if (view.ply !== this.#view?.ply) await this.#present(view);
    });
  }

  /** @param {() => Promise<void>} job */
  #enqueue(job) {
    this.#queue = this.#queue
      .then(() => this.#motion.resume())
      .then(job)
      .catch((error) => this.#chooser.controls.warn(sentenceOf(error)));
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
      if (this.#view !== before) return;
      const shown = this.#director.move(sceneOf(before), foreseen).then((scene) => {
        this.#chooser.end(waitingWords(scene));
        return scene;
      });
      const [answer] = await Promise.allSettled([this.#source.play(before.ply, move), shown]);
      if (answer.status === "fulfilled") return this.#present(answer.value, await shown);
      await this.#settle(before);
      if (!(answer.reason instanceof ApiError && answer.reason.status === ALREADY_PLAYED))
        throw answer.reason;
      await this.#present(await this.#source.view());
    });
  }

  #beginWait() {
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
    const lastStep = before?.events.at(-1)?.step ?? -1;
    const isUnplayed = view.events.every((event) => event.type === "deal");
    const events = before || isUnplayed ? view.events.filter(({ step }) => step > lastStep) : [];
    // A tab left far behind has missed events that are no longer told, so it jumps.
    if (events.length && (!before || events[0].step === lastStep + 1)) {
      const start = foreseen ?? (before ? sceneOf(before) : await this.#director.show(bareScene(view)));
      /** @type {Scene} */
      let scene = { ...start, points: { ...start.points, ...view.points } };
      for (const event of events) {
        if (event.type === "deal") scene = await this.#director.deal(scene, event);
        else if (event.type === "count") {
          scene = await this.#director.count(scene, event);
          await showCount(view, event);
          this.#motion.resume();
        } else if (foreseen && event === events[0]) scene = await this.#director.conclude(scene, event);
        else scene = await this.#director.move(scene, event);
      }
    }
    await this.#settle(view);
    if (view.result) showResult(view, view.result, this.#onRematch);
  }

  /** @param {View} view */
  async #settle(view) {
    this.#view = view;
    await this.#director.show(sceneOf(view));
    if (view.turn === view.seat) this.#chooser.begin(view);
    else this.#chooser.end(waitingWords(view));
    const recap = part(this.#root, "recap");
    recap.hidden = !lastCount(view);
    recap.textContent = view.result ? "Result" : "Count";
    this.#root.toggleAttribute("data-busy", false);
    this.#source.onRest?.(view);
  }

  /** Show the last count again, and the result if there is one. */
  async #recap() {
    const view = this.#view;
    const count = view && lastCount(view);
    if (!view || !count) return;
    await showCount(view, count);
    if (view.result) showResult(view, view.result, this.#onRematch);
  }
}
