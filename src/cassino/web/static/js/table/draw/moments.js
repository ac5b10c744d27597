// What is worth stopping for: the taking of a card with a nickname, a sweep, the dealer's call.
/** @import {Motion} from "./motion.js" */
/** @import {Scene} from "../model/scene.js" */
/** @import {Move} from "../model/types.js" */
import { cardFace, nicknames } from "../../shared/card.js";
import { el, part } from "../../shared/dom.js";
import { sound } from "../../shared/sound.js";
import { say, sayPlural } from "../../shared/text.js";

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
    const detail = afterDraw ? say("The stock has run out") : say("The last deal of the round");
    return this.#banner(say("“{call}”", { call }), detail);
  }

  /**
   * @param {Scene} scene
   * @param {Move} move
   */
  async take({ players, points, sweeps_score }, { seat, card, sets, sweep }) {
    const { name, you } = players[seat];
    for (const taken of [card, ...sets.flat()]) {
      const [nickname, worth] = [nicknames[taken], points[taken]];
      if (!nickname) continue;
      sound("prize");
      const detail = you
        ? sayPlural("{count} point for you", "{count} points for you", worth)
        : sayPlural("{count} point for {name}", "{count} points for {name}", worth, { name });
      await this.#banner(say("{nickname}!", { nickname }), worth ? detail : name, cardFace(taken, worth));
    }
    if (!sweep) return;
    sound("sweep");
    const gleam = this.#motion.animate(part(this.#root, "gleam"), GLEAM, { duration: BANNER_MS * 0.8 });
    const cleared = you ? say("You cleared the table") : say("{name} cleared the table", { name });
    const detail = sweeps_score ? cleared : say("Sweeps score nothing in this game");
    await Promise.all([gleam, this.#banner(say("Sweep!"), detail)]);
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
