// Help for a player who wants it: hints, undo, and a count of the unseen cards.
/** @import {View} from "../model/types.js" */
/** @import {Table} from "../table.js" */
import { ApiError, request } from "../../shared/api.js";
import { whileBusy } from "../../shared/busy.js";
import { el, part } from "../../shared/dom.js";
import { say } from "../../shared/text.js";
import { askFirst } from "../draw/dialogs.js";

const OUT_OF_STEP = 409;
const PRACTICE = say("After a hint or an undo, this match stays out of your best scores.");
const AGREEING = { hint: say("Show a hint"), undo: say("Undo my move") };
const RANKS = [..."A23456789TJQK"];

/**
 * The stylesheet hides the counts unless their setting is on.
 * @param {HTMLElement} root
 * @param {Pick<View, "unseen">} view
 */
export function drawUnseen(root, { unseen }) {
  const list = part(root, "unseen");
  list.hidden = !unseen;
  if (!unseen) return;
  const counts = RANKS.map((rank) => {
    const terms = [el("dt", "", rank === "T" ? "10" : rank), el("dd", "", String(unseen[rank]))];
    return el("div", unseen[rank] ? "" : "is-gone", ...terms);
  });
  list.replaceChildren(el("dl", "", ...counts));
}

export class Aids {
  #root;
  #table;
  /** @type {View | null} the view that the table last came to rest on */
  #view = null;
  #isAsking = false;
  #isAgreed = false;

  /**
   * @param {HTMLElement} root
   * @param {Table} table
   */
  constructor(root, table) {
    this.#root = root;
    this.#table = table;
    part(root, "hint").addEventListener("click", () => this.#ask("hint", this.#showHint));
    part(root, "undo").addEventListener("click", () => this.#ask("undo", this.#showUndo));
  }

  /** @param {View} view */
  draw(view) {
    this.#view = view;
    part(this.#root, "aids").hidden = !view.aids;
    // Not `disabled`, which would drop the focus after the last undo.
    part(this.#root, "undo").setAttribute("aria-disabled", String(!view.aids?.undo));
    drawUnseen(this.#root, view);
  }

  /** @param {View} view */
  #restsOn(view) {
    return view === this.#view && !this.#root.hasAttribute("data-busy");
  }

  /**
   * @param {"hint" | "undo"} aid
   * @param {(view: View, answer: any) => Promise<void>} show
   */
  async #ask(aid, show) {
    const view = this.#view;
    if (!view?.aids?.[aid] || this.#isAsking || !this.#restsOn(view)) return;
    const labels = { yes: AGREEING[aid], no: say("Cancel") };
    this.#isAgreed ||= view.practice || (await askFirst(say("Make this match practice?"), PRACTICE, labels));
    if (!this.#isAgreed) return;
    this.#isAsking = true;
    try {
      await whileBusy(part(this.#root, aid), async () =>
        show(view, await request("POST", `/api/matches/${view.id}/${aid}`, { ply: view.ply })),
      );
    } catch (error) {
      if (error instanceof ApiError && error.status === OUT_OF_STEP) await this.#table.catchUp();
      this.#table.warn(error);
    } finally {
      this.#isAsking = false;
    }
  }

  /** @type {(view: View, hint: Server.HintView) => Promise<void>} */
  #showHint = async (view, { move, why }) => {
    if (!this.#restsOn(view)) return; // The player did not wait for it.
    this.#table.show({ ...view, practice: true }, { playable: true });
    await this.#table.select(move, why);
  };

  #showUndo = async () => {
    await this.#table.catchUp();
    await this.#table.select(null, say("Your move is undone. Choose a card from your hand."));
  };
}
