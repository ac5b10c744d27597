// Moments. Play goes on under a card with a nickname or the dealer's call, and stops for a sweep or the leftovers.
/** @import {Motion} from "./motion.js" */
/** @import {Scene} from "../model/scene.js" */
/** @import {Move} from "../model/types.js" */
import { cardFace, nicknames } from "../../shared/card.js";
import { el, part } from "../../shared/dom.js";
import { sound } from "../../shared/sound.js";
import { say, sayPlural } from "../../shared/text.js";
import { haulOf } from "./hauls.js";

const BANNER_MS = 1500;
const BRIEF_MS = 800;
const PAUSE_MS = 1100;
const READ_MS = 2600;
const SPARKS = 18;
const HELD = { opacity: 1, transform: "none" };
const BANNER = [
  { opacity: 0, transform: "scale(0.6)", easing: "cubic-bezier(0.2, 1.5, 0.5, 1)" },
  { ...HELD, offset: 0.22 },
  { ...HELD, offset: 0.85 },
  { opacity: 0, transform: "scale(1.08)" },
];
const GLEAM = [
  { opacity: 0, transform: "translateX(-50%) skewX(-14deg)" },
  { opacity: 1 },
  { opacity: 0, transform: "translateX(200%) skewX(-14deg)" },
];

/** @type {(words: string, detail: string) => HTMLElement} */
const worded = (words, detail) => el("span", "", el("strong", "", words), " ", detail);

export class Moments {
  #root;
  #motion;
  /** Banners wait here for their turn, and the table does not. */
  #queue = Promise.resolve();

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
    this.#banner(BANNER_MS, [worded(say("“{call}”", { call }), detail)]);
  }

  /** @param {Server.Redealt} redealt */
  async redeal({ tables, rule }) {
    for (const table of tables) {
      const cards = el("span", "banner-cards", ...table.map((card) => cardFace(card)));
      await this.#banner(READ_MS, [cards, el("span", "", rule)], {
        kind: "is-redeal",
        onShow: () => sound("deal"),
      });
    }
  }

  /** @param {Server.PlayerData} player */
  leftovers({ name, you }) {
    const words = you
      ? say("You get what is left, for making the last take")
      : say("{name} gets what is left, for making the last take", { name });
    return this.#banner(PAUSE_MS, [words], { kind: "is-leftovers" });
  }

  /**
   * @param {Scene} scene
   * @param {Move} move
   */
  async take(scene, move) {
    const { players, points, sweeps_score } = scene;
    const { name, you } = players[move.seat];
    for (const taken of haulOf(move)) {
      const [nickname, worth] = [nicknames[taken], points[taken]];
      if (!nickname) continue;
      const detail = you
        ? sayPlural("{count} point for you", "{count} points for you", worth)
        : sayPlural("{count} point for {name}", "{count} points for {name}", worth, { name });
      const content = [
        cardFace(taken, worth),
        worded(say("{nickname}!", { nickname }), worth ? detail : name),
      ];
      this.#banner(move.sweep ? BRIEF_MS : BANNER_MS, content, { onShow: () => sound("prize") });
    }
    if (move.no_sweep) await this.#banner(BANNER_MS, [move.no_sweep]);
    if (!move.sweep) return;
    const cleared = you ? say("You cleared the table") : say("{name} cleared the table", { name });
    await this.sweep(scene, move.seat, sweeps_score ? cleared : say("Sweeps score nothing in this game"));
  }

  /**
   * @param {Scene} scene
   * @param {number} sweeper
   * @param {string} detail
   * @param {boolean} [isLong] whether that takes a while to read
   */
  sweep({ players, seat, sweep_cry, sweeps_score }, sweeper, detail, isLong = false) {
    const isOurs = players[sweeper].side === players[seat].side;
    const onShow = () => {
      sound(isOurs ? "sweep" : "swept");
      this.#motion.animate(part(this.#root, "gleam"), GLEAM, { duration: BRIEF_MS, easing: "ease-in-out" });
      if (isOurs && sweeps_score) this.#sparkle();
    };
    return this.#banner(isLong ? READ_MS : PAUSE_MS, [worded(sweep_cry, detail)], {
      kind: "is-sweep",
      onShow,
    });
  }

  #sparkle() {
    Array.from({ length: SPARKS }, async (_, index) => {
      const spark = el("i", "spark");
      part(this.#root, "gleam").after(spark);
      const turn = `rotate(${index / SPARKS}turn)`;
      const keyframes = [
        { opacity: 1, transform: `${turn} translateX(2em)` },
        { opacity: 1, offset: 0.8 },
        { opacity: 0, transform: `${turn} translateX(${9 + (index % 3) * 3}em) rotate(0.4turn)` },
      ];
      await this.#motion.animate(spark, keyframes, { duration: PAUSE_MS });
      spark.remove();
    });
  }

  /**
   * @param {number} duration
   * @param {(HTMLElement | string)[]} content
   * @param {{kind?: string, onShow?: () => void}} [options]
   */
  #banner(duration, content, { kind = "", onShow } = {}) {
    const banner = part(this.#root, "banner");
    this.#queue = this.#queue.then(async () => {
      banner.replaceChildren(...content);
      banner.className = `banner ${kind}`;
      onShow?.();
      const pop = this.#motion.animate(banner, BANNER, { duration, easing: "linear" });
      await Promise.all([pop, this.#motion.hold(duration)]);
      banner.replaceChildren();
    });
    return this.#queue;
  }
}
