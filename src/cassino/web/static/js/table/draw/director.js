/** @import {Board} from "./board.js" */
/** @import {Motion, Spot} from "./motion.js" */
/** @import {Scene} from "../model/scene.js" */
/** @import {Move} from "../model/types.js" */
import { part } from "../../shared/dom.js";
import { sound } from "../../shared/sound.js";
import {
  afterCount,
  afterDeal,
  afterMove,
  isDraw,
  newsWith,
  withCardPlayed,
  withCardsDealt,
} from "../model/scene.js";
import { NOTHING } from "../model/selection.js";
import { aloft, letGo, lift } from "./aloft.js";
import { drawHauls, haulOf } from "./hauls.js";
import { Moments } from "./moments.js";
import { spotOf } from "./motion.js";
import { drawSurround } from "./surround.js";

// The table waits only for what must be seen in order: benchmarks/pace.py adds it up.
const BEAT_MS = 130;
const READ_AIM_MS = 340;
const READ_TABLE_MS = 1200;
const BEFORE_COUNT_MS = 400;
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
   * @param {Spot} [from] where new cards come from
   */
  async show(scene, from) {
    const sliding = this.#draw(scene, from);
    drawHauls(this.#root, scene);
    await sliding;
    return scene;
  }

  /**
   * @param {Scene} scene
   * @param {Spot} [from]
   */
  #draw(scene, from) {
    const spots = new Map(this.#board.facesIn().map((face) => [face, letGo(face)]));
    drawSurround(this.#root, scene);
    this.#board.draw(scene);
    this.#board.mark(NOTHING, null, false);
    const faces = this.#board.facesIn();
    const arriving = faces.filter((face) => !spots.has(face));
    const slides = [...spots].map(([face, was]) => faces.includes(face) && this.#motion.slide(face, was));
    return Promise.all([...slides, from && this.#motion.arrive(arriving, from)]);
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
    if (deal.redealt) await this.#moments.redeal(deal.redealt);
    if (!isDraw(deal)) {
      await this.#motion.pause(BEAT_MS);
      sound("deal");
    }
    const stock = this.#inSight("stock") ?? this.#placeOf(scene, deal.dealer);
    if (deal.call) this.#moments.call(deal.call, isDraw(deal));
    const dealt = await this.show(withCardsDealt(scene, deal), spotOf(stock));
    if (!deal.taken) return dealt;
    this.#board.mark({ card: null, loose: deal.table, builds: [] }, null, false);
    await this.#motion.hold(READ_TABLE_MS);
    const taken = afterDeal(scene, deal);
    sound("take");
    await this.#collect(taken, deal.dealer, deal.table, spotOf(this.#board.faceOf(deal.table[0])));
    await this.#moments.sweep(taken, deal.dealer, deal.taken.text, true);
    return taken;
  }

  /**
   * @param {Scene} scene
   * @param {Move} move
   */
  async move(scene, move) {
    const isOwn = scene.hand.includes(move.card);
    if (!isOwn) await this.#motion.pause(BEAT_MS);
    const face = this.#board.faceOf(move.card);
    const landed = afterMove(scene, move);
    let from = spotOf(face.isConnected ? face : this.#handOf(scene, move.seat));
    if (move.kind === "take" || (!isOwn && move.kind !== "trail")) {
      await this.#aim(scene, move, isOwn ? letGo(face) : from);
      from = letGo(face);
    }
    sound(SOUNDS[move.kind]);
    if (move.kind === "take") await this.#collect(landed, move.seat, haulOf(move), from);
    else await this.show(landed, from);
    return move.foreseen ? landed : this.conclude(landed, move);
  }

  /**
   * Lay the played card on the corner of what it uses. Another seat's is left there, to be read.
   * @param {Scene} scene
   * @param {Move} move
   * @param {Spot} from
   */
  async #aim(scene, move, from) {
    const { card, loose, result } = move;
    const builds = [...move.builds, ...(result ? [result.total] : [])];
    const target = loose[0] ?? scene.builds.find(({ total }) => builds.includes(total))?.cards[0];
    this.#draw(withCardPlayed(scene, move));
    this.#board.mark({ card: null, loose, builds }, null, false);
    const { x, y, width } = target ? spotOf(this.#board.faceOf(target)) : from;
    const corner = { x: x + width * 0.45, y: y + width * 0.3, width };
    const copy = lift(this.#root, this.#board.faceOf(card), corner);
    copy.classList.add("is-played");
    sound("play");
    await this.#motion.slide(copy, from);
    if (!scene.hand.includes(card)) await this.#motion.hold(READ_AIM_MS);
  }

  /**
   * Carry cards off the table to a seat's pile, or to linger beside it. Play goes on while they fly.
   * @param {Scene} scene the one without them
   * @param {number} seat
   * @param {string[]} cards
   * @param {Spot} packet where they are scooped up, and where the played card lies
   */
  async #collect(scene, seat, cards, packet) {
    const onTable = this.#board.facesIn();
    const faces = cards.map(this.#board.faceOf);
    const copies = faces.map((face) =>
      aloft(this.#root, face, onTable.includes(face) ? spotOf(face) : packet),
    );
    this.#root.append(copies[0]);
    const sliding = this.show(scene);
    const linger = part(this.#root, `linger-${scene.players[seat].side}`);
    const lingers = linger.offsetParent && linger.dataset.cards === cards.join();
    const places = /** @type {HTMLElement[]} */ (lingers ? [...linger.children] : []);
    const pile = this.#placeOf(scene, seat);
    // With no pile in sight they dwindle on their way to the player, or they would seem to join the hand.
    const size = pile === this.#handOf(scene, seat) ? { width: packet.width / 4 } : {};
    for (const place of places) place.classList.add("is-awaited");
    this.#motion
      .gather(copies, packet, (index) => ({ ...spotOf(places[index] ?? pile), ...size }))
      .then(() => {
        for (const place of places) place.classList.remove("is-awaited");
      });
    await sliding;
  }

  /**
   * What follows a move once its cards have landed: the piles grow, and named cards and sweeps have their moments.
   * @param {Scene} scene
   * @param {Move} move
   */
  async conclude(scene, move) {
    const concluded = { ...scene, piles: move.piles, earned: move.earned ?? [], news: newsWith(scene, move) };
    drawSurround(this.#root, concluded);
    drawHauls(this.#root, concluded);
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
    const counted = afterCount(scene, count);
    await this.#motion.pause(BEFORE_COUNT_MS);
    if (seat !== null && cards.length) {
      const builds = scene.builds.map(({ total }) => total);
      this.#board.mark({ card: null, loose: scene.table, builds }, null, false);
      await this.#moments.leftovers(scene.players[seat]);
      sound("take");
      await this.#collect(counted, seat, cards, spotOf(this.#board.faceOf(cards[0])));
      await this.#motion.pause(BEFORE_COUNT_MS);
    }
    return this.show(counted);
  }

  /** @param {string} name a part that a guide may have taken the place of */
  #inSight(name) {
    const node = part(this.#root, name);
    return node.offsetParent ? node : null;
  }

  /** @type {(scene: Scene, seat: number) => HTMLElement} */
  #handOf = (scene, seat) =>
    seat === scene.seat && !scene.watching ? part(this.#root, "hand") : this.#board.backsOf(seat);

  /** @type {(scene: Scene, seat: number) => HTMLElement} */
  #placeOf = (scene, seat) => this.#inSight(`pile-${scene.players[seat].side}`) ?? this.#handOf(scene, seat);
}
