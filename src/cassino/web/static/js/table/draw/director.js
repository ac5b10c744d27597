/** @import {Board} from "./board.js" */
/** @import {Motion} from "./motion.js" */
/** @import {Scene} from "../model/scene.js" */
/** @import {Move} from "../model/types.js" */
import { part } from "../../shared/dom.js";
import { sound } from "../../shared/sound.js";
import { say } from "../../shared/text.js";
import { afterCount, afterDeal, afterMove, isDraw, newsWith, withCardPlayed } from "../model/scene.js";
import { NOTHING } from "../model/selection.js";
import { Moments } from "./moments.js";
import { spotOf } from "./motion.js";
import { drawSurround } from "./surround.js";

const BEAT_MS = 200;
const READ_CARD_MS = 600;
const READ_TAKE_MS = 600;
const READ_SET_MS = 250;
const SOUNDS = /** @type {const} */ ({ take: "take", build: "build", raise: "build", trail: "play" });

/** Plays events on the board, as scenes that the cards fly between. */
export class Director {
  #root;
  #board;
  #motion;
  #moments;

  /**
   * @param {HTMLElement} root
   * @param {Board} board
   * @param {Motion} motion
   */
  constructor(root, board, motion) {
    this.#root = root;
    this.#board = board;
    this.#motion = motion;
    this.#moments = new Moments(root, motion);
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
    drawSurround(this.#root, scene);
    this.#board.draw(scene);
    const aim = scene.showing?.aim ?? null;
    this.#board.mark({ ...NOTHING, ...aim }, aim, false);

    const arriving = this.#board.facesIn().filter((face) => !spots.has(face));
    const slides = [...spots].map(([face, was]) => face.isConnected && this.#motion.slide(face, was));
    await Promise.all([...slides, origin && this.#motion.arrive(arriving, origin)]);
    return scene;
  }

  /**
   * Draw the people afresh, and leave the cards and the selection alone.
   * @param {Scene} scene
   */
  showPeople(scene) {
    drawSurround(this.#root, scene);
    this.#board.drawSeats(scene);
  }

  /**
   * @param {Scene} scene
   * @param {Server.DealEvent} deal
   */
  async deal(scene, deal) {
    if (!isDraw(deal)) {
      await this.#motion.pause(BEAT_MS);
      sound("deal");
    }
    const from = isDraw(deal) ? part(this.#root, "deals") : this.#plateOf(scene, deal.dealer);
    const dealt = await this.show(afterDeal(scene, deal), { from });
    if (deal.call) await this.#moments.call(deal.call, isDraw(deal));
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
      sound("play");
      if (move.kind === "trail") return this.show(landed, { from });
      const aim = {
        loose: move.loose,
        builds: [...move.builds, ...(move.result ? [move.result.total] : [])],
      };
      const showing = { groups: [[card]], caption: move.text, aim };
      await this.show({ ...withCardPlayed(scene, move), showing }, { from });
      await this.#motion.pause(READ_CARD_MS);
    }
    if (move.kind === "take") {
      const told = { name: scene.players[seat].name, sums: move.sums };
      const caption = seat === scene.seat ? say("You take {sums}", told) : say("{name} takes {sums}", told);
      const showing = { groups: [[card], ...move.sets], caption, aim: null };
      await this.show({ ...landed, turn: seat, piles: scene.piles, earned: scene.earned, showing });
      await this.#motion.hold(READ_TAKE_MS + (seat === scene.seat ? 0 : READ_SET_MS * move.sets.length));
    }
    sound(SOUNDS[move.kind]);
    await this.show(landed, move.kind === "take" ? { to: this.#plateOf(scene, seat) } : {});
    return move.foreseen ? landed : this.conclude(landed, move);
  }

  /**
   * What follows a move once its cards have landed: the piles grow, and named cards and sweeps have their moments.
   * @param {Scene} scene
   * @param {Move} move
   */
  async conclude(scene, move) {
    const concluded = { ...scene, piles: move.piles, earned: move.earned ?? [], news: newsWith(scene, move) };
    drawSurround(this.#root, concluded);
    if (move.kind === "take") await this.#moments.take(concluded, move);
    return concluded;
  }

  /**
   * Clear the leftovers to whoever gets them.
   * @param {Scene} scene
   * @param {Server.CountEvent} count
   */
  async count(scene, count) {
    const { seat, cards } = count.leftovers;
    await this.#motion.pause(READ_CARD_MS);
    if (seat !== null && cards.length) {
      const caption =
        seat === scene.seat
          ? say("You get what is left, for making the last take")
          : say("{name} gets what is left, for making the last take", { name: scene.players[seat].name });
      const showing = { groups: [[], ...cards.map((card) => [card])], caption, aim: null };
      await this.show({ ...scene, turn: null, table: [], showing });
      await this.#motion.hold(2 * READ_TAKE_MS);
      sound("take");
    }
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
    return seat === scene.seat ? part(this.#root, "hand") : this.#board.backsOf(seat);
  }
}
