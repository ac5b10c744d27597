/** @import {CountEvent, DealEvent, Move} from "./types.js" */
/** @import {Board} from "./board.js" */
/** @import {Motion} from "./motion.js" */
/** @import {Scene} from "./scene.js" */
import { part } from "./dom.js";
import { spotOf } from "./motion.js";
import { afterCount, afterDeal, afterMove, withCardPlayed } from "./scene.js";
import { NOTHING } from "./selection.js";
import { drawStanding } from "./standing.js";

const BEAT_MS = 200;
const READ_CARD_MS = 400;
const READ_TAKE_MS = 800;

/** Plays events on the board, as scenes that the cards fly between. */
export class Director {
  #root;
  #board;
  #motion;

  /**
   * @param {HTMLElement} root
   * @param {Board} board
   * @param {Motion} motion
   */
  constructor(root, board, motion) {
    this.#root = root;
    this.#board = board;
    this.#motion = motion;
  }

  /**
   * Change to a scene. Cards that stay slide to their new places.
   * @param {Scene} scene
   * @param {{from?: HTMLElement, to?: HTMLElement}} [ends] where new cards come from, and old ones go
   */
  async show(scene, { from, to } = {}) {
    const before = this.#board.facesIn();
    if (to) {
      const staying = this.#board.facesIn(scene);
      const leaving = before.filter((face) => !staying.includes(face));
      part(this.#root, "showing").classList.add("is-leaving");
      await this.#motion.leave(leaving, spotOf(to));
      part(this.#root, "showing").classList.remove("is-leaving");
    }
    const origin = from && spotOf(from);
    const spots = new Map(before.map((face) => [face, spotOf(face)]));
    drawStanding(this.#root, scene);
    this.#board.draw(scene);
    const aim = scene.showing?.aim ?? null;
    this.#board.mark({ ...NOTHING, ...aim }, aim, false);

    const arriving = this.#board.facesIn().filter((face) => !spots.has(face));
    const slides = [...spots].map(([face, was]) => face.isConnected && this.#motion.slide(face, was));
    await Promise.all([...slides, origin && this.#motion.arrive(arriving, origin)]);
    return scene;
  }

  /**
   * @param {Scene} scene
   * @param {DealEvent} deal
   */
  async deal(scene, deal) {
    await this.#motion.pause(BEAT_MS);
    const dealt = await this.show(afterDeal(scene, deal), { from: this.#plateOf(scene, deal.dealer) });
    if (deal.call) await this.#announce(`“${deal.call}”`);
    return dealt;
  }

  /**
   * Another seat's move is shown slowly enough to read: first the card, then what it takes.
   * @param {Scene} scene
   * @param {Move} move
   */
  async move(scene, move) {
    const { seat, card } = move;
    const landed = afterMove(scene, move);
    const from = this.#board.backsOf(seat);
    if (seat !== scene.seat) {
      await this.#motion.pause(BEAT_MS);
      if (move.kind === "trail") return this.show(landed, { from });
      const aim = {
        loose: move.loose,
        builds: [...move.builds, ...(move.result ? [move.result.total] : [])],
      };
      const showing = { groups: [[card]], caption: "", aim };
      await this.show({ ...withCardPlayed(scene, move), showing }, { from });
      await this.#motion.pause(READ_CARD_MS);
      if (move.kind === "take") {
        const taken = { groups: [[card], ...move.sets], caption: move.sums, aim: null };
        await this.show({ ...landed, turn: seat, piles: scene.piles, showing: taken });
        await this.#motion.pause(READ_TAKE_MS);
      }
    }
    await this.show(landed, move.kind === "take" ? { to: this.#plateOf(scene, seat) } : {});
    return this.conclude(landed, move);
  }

  /**
   * What follows a move once its cards have landed: the piles grow, and a sweep has its moment.
   * @param {Scene} scene
   * @param {Move} move
   */
  async conclude(scene, { piles, sweep }) {
    const concluded = { ...scene, piles };
    drawStanding(this.#root, concluded);
    if (sweep) await this.#announce("Sweep!");
    return concluded;
  }

  /**
   * Clear the leftovers to whoever gets them.
   * @param {Scene} scene
   * @param {CountEvent} count
   */
  async count(scene, count) {
    const { seat } = count.leftovers;
    await this.#motion.pause(READ_CARD_MS);
    return this.show(afterCount(scene, count), seat === null ? {} : { to: this.#plateOf(scene, seat) });
  }

  /**
   * @param {Scene} scene
   * @param {number} seat
   */
  #plateOf(scene, seat) {
    const plate = part(this.#root, `side-${scene.players[seat].side}`);
    if (plate.offsetParent) return plate;
    // A guide has taken the plates' place.
    return seat === scene.seat ? part(this.#root, "actions") : this.#board.backsOf(seat);
  }

  /** @param {string} words */
  async #announce(words) {
    const banner = part(this.#root, "banner");
    banner.textContent = words;
    const held = { opacity: 1, transform: "none" };
    const keyframes = [
      { opacity: 0, transform: "scale(0.7)", easing: "ease-out" },
      { ...held, offset: 0.2 },
      { ...held, offset: 0.8 },
      { opacity: 0, transform: "scale(1.1)" },
    ];
    await this.#motion.animate(banner, keyframes, { duration: 1200, easing: "linear" });
    banner.textContent = "";
  }
}
