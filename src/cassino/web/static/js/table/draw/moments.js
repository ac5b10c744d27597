// What is worth stopping for: a casino taken, a sweep, the dealer's call.
/** @import {Move} from "../model/types.js" */
/** @import {Motion} from "./motion.js" */
/** @import {Scene} from "../model/scene.js" */
import { cardFace, cardName } from "../../shared/card.js";
import { sound } from "../../shared/sound.js";
import { el, part } from "../../shared/dom.js";
import { counted } from "../../shared/words.js";

const BANNER_MS = 1000;
const HELD = { opacity: 1, transform: "none" };
const BANNER = [
  { opacity: 0, transform: "scale(0.7)", easing: "ease-out" },
  { ...HELD, offset: 0.18 },
  { ...HELD, offset: 0.85 },
  { opacity: 0, transform: "scale(1.08)" },
];
const GLEAM = [
  { opacity: 0, transform: "translateX(-50%) skewX(-14deg)" },
  { opacity: 1 },
  { opacity: 0, transform: "translateX(200%) skewX(-14deg)" },
];

export class Moments {
  #root;
  #motion;

  /**
   * @param {HTMLElement} root
   * @param {Motion} motion
   */
  constructor(root, motion) {
    this.#root = root;
    this.#motion = motion;
  }

  /**
   * @param {string} call
   * @param {boolean} afterDraw
   */
  call(call, afterDraw) {
    return this.#banner(`“${call}”`, afterDraw ? "The stock has run out" : "The last deal of the round");
  }

  /**
   * @param {Scene} scene
   * @param {Move} move
   */
  async take({ players, points, sweeps_score }, { seat, card, sets, sweep }) {
    const { name } = players[seat];
    for (const taken of [card, ...sets.flat()]) {
      const [, casino] = cardName(taken).split(", ");
      if (!casino) continue;
      sound("casino");
      const worth = points[taken]
        ? `${counted(points[taken], "point")} for ${name === "You" ? "you" : name}`
        : name;
      await this.#banner(`${casino}!`, worth, cardFace(taken, points[taken]));
    }
    if (!sweep) return;
    sound("sweep");
    const gleam = this.#motion.animate(part(this.#root, "gleam"), GLEAM, { duration: BANNER_MS * 0.8 });
    const detail = sweeps_score ? `${name} cleared the table` : "Sweeps score nothing in this game";
    await Promise.all([gleam, this.#banner("Sweep!", detail)]);
  }

  /**
   * @param {string} words
   * @param {string} detail
   * @param {HTMLElement | string} picture
   */
  async #banner(words, detail, picture = "") {
    const banner = part(this.#root, "banner");
    banner.replaceChildren(picture, el("span", "", el("strong", "", words), detail));
    const pop = this.#motion.animate(banner, BANNER, { duration: BANNER_MS, easing: "linear" });
    await Promise.all([pop, this.#motion.hold(BANNER_MS)]);
    banner.replaceChildren();
  }
}
