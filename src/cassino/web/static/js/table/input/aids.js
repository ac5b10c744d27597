// Help for a player who wants it: hints, undo, the tutor, and a count of the unseen cards.
/** @import {View} from "../model/types.js" */
/** @import {Table} from "../table.js" */
import { ApiError, request } from "../../shared/api.js";
import { whileBusy } from "../../shared/busy.js";
import { el, part } from "../../shared/dom.js";
import { IS_OFFLINE } from "../../shared/place.js";
import { say } from "../../shared/text.js";
import { askFirst } from "../draw/dialogs.js";
import { Tutor } from "./tutor.js";

const OUT_OF_STEP = 409;
const PRACTICE = say(
  "After a hint or an undo, this match stays out of your best scores and your rating, and a win beats no rival.",
);
const QUESTIONS = {
  hint: { sentence: PRACTICE, yes: say("Show a hint") },
  undo: { sentence: PRACTICE, yes: say("Undo my move") },
  tutor: {
    sentence: say(
      "The tutor stops a blunder before it is played, and says why. With it, this match stays out of your best scores and your rating, and a win beats no rival.",
    ),
    yes: say("Switch it on"),
  },
};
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
  const counts = RANKS.filter((rank) => rank in unseen).map((rank, index) => {
    // Up to 10 a rank goes by its number, even a court that stands in for an 8, 9 or 10.
    const label = index > 0 && index < 10 ? String(index + 1) : rank;
    const terms = [el("dt", "", label), el("dd", "", String(unseen[rank]))];
    return el("div", unseen[rank] ? "" : "is-gone", ...terms);
  });
  list.replaceChildren(el("dl", "", ...counts));
}

export class Aids {
  tutor;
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
    this.tutor = new Tutor(root, table);
    for (const name of ["tutor", "tutor-item"]) {
      part(root, name).addEventListener("click", () => this.#switchTutor());
    }
  }

  /** @param {View} view */
  draw(view) {
    this.#view = view;
    part(this.#root, "aids").hidden = !view.aids;
    // Not `disabled`, which would drop the focus after the last undo.
    part(this.#root, "undo").setAttribute("aria-disabled", String(!view.aids?.undo));
    drawUnseen(this.#root, view);
    this.tutor.draw(view);
  }

  /** @param {View} view */
  #restsOn(view) {
    return view === this.#view && !this.#root.hasAttribute("data-busy");
  }

  /**
   * @param {keyof typeof QUESTIONS} aid
   * @param {View} view
   */
  async #agrees(aid, view) {
    const { sentence, yes } = QUESTIONS[aid];
    const labels = { yes, no: say("Cancel") };
    const cost = IS_OFFLINE ? say("With any help, a win in this match beats no rival.") : sentence;
    this.#isAgreed ||= view.practice || (await askFirst(say("Make this match practice?"), cost, labels));
    return this.#isAgreed;
  }

  async #switchTutor() {
    const view = this.#view;
    if (!view?.aids) return;
    if (this.tutor.isOn) {
      this.tutor.turn(false);
      return this.#table.select(null, say("The tutor is off."));
    }
    if (!(await this.#agrees("tutor", view))) return;
    await whileBusy(part(this.#root, "tutor"), async () => {
      const practice = await request("PUT", `/api/matches/${view.id}/tutor`);
      this.tutor.turn(true);
      await this.#table.receive(practice);
      await this.#table.select(null, say("The tutor is on, and will stop a blunder before it is played."));
    }).catch((error) => this.#table.warn(error));
  }

  /**
   * @param {"hint" | "undo"} aid
   * @param {(view: View, answer: any) => Promise<void>} show
   */
  async #ask(aid, show) {
    const view = this.#view;
    if (!view?.aids?.[aid] || this.#isAsking || !this.#restsOn(view)) return;
    if (!(await this.#agrees(aid, view))) return;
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
