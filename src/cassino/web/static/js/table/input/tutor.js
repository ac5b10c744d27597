// The tutor looks at each move before it is sent, and stops a blunder. It never plays a move itself.
/** @import {View} from "../model/types.js" */
/** @import {Table} from "../table.js" */
import { request } from "../../shared/api.js";
import { button, el, part, setText } from "../../shared/dom.js";
import { readSetting, saveSetting } from "../../shared/settings.js";
import { say } from "../../shared/text.js";
import { closingRow, openDialog } from "../draw/dialogs.js";
import { keepUnsent } from "../sources/unsent.js";

const SLOW_MS = 700;
const PATIENCE_MS = 10_000;
const POINTS = new Intl.NumberFormat(document.documentElement.lang, { minimumFractionDigits: 1 });

/**
 * Resolves to whether the player will have the move played even so.
 * @param {Server.Blunder} blunder
 */
async function warn({ loss, throws_match, why }) {
  const title = throws_match
    ? say("Wait: that throws the match away")
    : say("Wait: that loses {points} points", { points: POINTS.format(Number(loss.toFixed(1))) });
  let insists = false;
  /** @param {() => void} close */
  const content = (close) => {
    const insist = () => {
      insists = true;
      close();
    };
    const choices = closingRow(close, say("Think again"));
    choices.append(button("button", insist, say("Play it anyway")));
    return [el("p", "sheet-summary", why), choices];
  };
  await openDialog(title, content, "tutor-sheet");
  return insists;
}

export class Tutor {
  isOn;
  #root;
  #table;
  #id;
  #item;
  #missedOne = false;

  /**
   * @param {HTMLElement} root
   * @param {Table} table
   */
  constructor(root, table) {
    this.#root = root;
    this.#table = table;
    this.#id = root.dataset.match ?? "";
    this.#item = part(root, "tutor-item");
    // It is remembered for one match, so that it never makes the next one practice unasked.
    this.isOn = Boolean(readSetting("tutor", [this.#id]));
  }

  /** @param {boolean} isOn */
  turn(isOn) {
    this.isOn = isOn;
    saveSetting("tutor", isOn ? this.#id : "");
    this.#drawState();
  }

  /** @param {View} view one that the table has come to rest on */
  draw(view) {
    this.#item.hidden = !view.aids;
    this.#drawState();
    if (this.#missedOne && view.aids) {
      this.#table.select(null, say("The tutor couldn’t check your last move, so it was played."));
    }
    this.#missedOne = false;
  }

  #drawState() {
    part(this.#root, "tutor").setAttribute("aria-pressed", String(this.isOn));
    setText(this.#item, this.isOn ? say("Tutor: on") : say("Tutor: off"));
  }

  /**
   * Resolves to the reason why the player takes the move back, or to null if it is to be played.
   * @param {number} ply
   * @param {string} move
   */
  async objection(ply, move) {
    if (!this.isOn) return null;
    const blunder = await this.#ask(ply, move);
    return blunder && !(await warn(blunder)) ? blunder.why : null;
  }

  /**
   * A tutor that is slow or away holds no move up, and one that is cut short by a reload loses none.
   * @param {number} ply
   * @param {string} move
   * @returns {Promise<Server.Blunder | null>}
   */
  async #ask(ply, move) {
    const keep = () => keepUnsent(this.#id, { ply, move });
    addEventListener("pagehide", keep);
    const prompt = part(this.#root, "prompt");
    const slow = setTimeout(() => setText(prompt, say("The tutor is looking…")), SLOW_MS);
    try {
      const address = `/api/matches/${this.#id}/tutor`;
      return (await request("POST", address, { ply, move }, AbortSignal.timeout(PATIENCE_MS))).blunder;
    } catch {
      this.#missedOne = true;
      return null;
    } finally {
      clearTimeout(slow);
      setText(prompt, "");
      removeEventListener("pagehide", keep);
    }
  }
}
