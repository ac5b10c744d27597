/** @import {Scene} from "../model/scene.js" */
/** @import {Selection} from "../model/types.js" */
import { cardBack, cardFace, cardName } from "../../shared/card.js";
import { button, part, reused, setAttribute, setChildren } from "../../shared/dom.js";
import { say } from "../../shared/text.js";
import { coins, handValues } from "../model/markings.js";
import { backsOf } from "./chairs.js";
import { fitGrid } from "./grid.js";
import { drawStack } from "./stack.js";

/** @typedef {{hand: (card: string) => void, loose: (card: string) => void, build: (total: number) => void}} Taps */

/** The most cards that an upright phone holds in one row. */
const MOST_IN_A_ROW = 6;

/**
 * @param {HTMLElement} group a hand
 * @param {number} count
 */
function countInto(group, count) {
  group.style.setProperty("--count", String(count));
  group.style.setProperty("--across", String(Math.ceil(count / 2)));
  group.classList.toggle("is-large", count > MOST_IN_A_ROW);
}

/**
 * @param {HTMLElement} node
 * @param {number[]} [values] what it counts, where its rank does not say
 */
function nameCard(node, values) {
  const card = cardName(node.dataset.card ?? "");
  const counts = values?.join("/") ?? null;
  setAttribute(node, "data-counts", counts);
  setAttribute(node, "aria-label", counts ? say("{card}, counts {counts}", { card, counts }) : card);
}

/** @param {HTMLElement[]} cards which the stylesheets turn by their places */
function fan(cards) {
  for (const [index, card] of cards.entries()) card.style.setProperty("--index", String(index));
}

/** The cards: the hand, the table and the other hands. */
export class Board {
  #root;
  /** @type {Scene | null} */
  #scene = null;
  /** @type {(card: string) => HTMLElement} */
  faceOf = reused((card) => cardFace(card, coins[card], this.#scene?.values[card[0]]));
  #handButton;
  #looseButton;
  #stackButton;
  backsOf = backsOf;

  /**
   * @param {HTMLElement} root
   * @param {Taps} taps
   */
  constructor(root, taps) {
    this.#root = root;
    /** @param {(card: string) => void} onTap */
    const cardButtons = (onTap) =>
      reused((/** @type {string} */ card) => {
        const node = button("piece", () => onTap(card));
        node.dataset.card = card;
        return node;
      });
    this.#handButton = cardButtons(taps.hand);
    this.#looseButton = cardButtons(taps.loose);
    this.#stackButton = reused((/** @type {number} */ total) =>
      button("piece stack", () => taps.build(total)),
    );
    const resizing = new ResizeObserver(() => this.#scene && this.#layOut(this.#scene));
    for (const name of ["table", "hand"]) resizing.observe(part(root, name));
    // The player may have chosen other suits.
    addEventListener("cassino:settings", () => this.#scene && this.#nameCards(this.#scene));
  }

  /**
   * The face of every card that a scene shows. A card has one face, wherever it goes.
   * @param {Scene | null} scene
   */
  facesIn(scene = this.#scene) {
    if (!scene) return [];
    const built = scene.builds.flatMap((build) => build.cards);
    return [...scene.hand, ...scene.table, ...built].map(this.faceOf);
  }

  /** @param {Scene} scene */
  draw(scene) {
    this.#scene = scene;
    this.#drawHand(scene);
    this.#drawTable(scene);
    this.#nameCards(scene);
    this.drawSeats(scene);
    this.#layOut(scene);
  }

  /** @param {Scene} scene */
  #nameCards({ hand, table }) {
    for (const card of hand) nameCard(this.#handButton(card), handValues[card]);
    for (const card of table) nameCard(this.#looseButton(card));
  }

  /**
   * Show what is selected, dim all that is not lit, and let cards be tapped or not.
   * @param {Selection} selection
   * @param {Server.Targets | null} lit null when nothing is dimmed
   * @param {boolean} enabled
   */
  mark(selection, lit, enabled) {
    /** @type {(node: HTMLButtonElement, selected: boolean, isLit?: boolean) => void} */
    const markPiece = (node, selected, isLit = true) => {
      node.disabled = !enabled;
      node.setAttribute("aria-pressed", String(selected));
      node.classList.toggle("is-dim", !isLit && !selected);
    };
    const { hand = [], table = [], builds = [] } = this.#scene ?? {};
    for (const card of hand) markPiece(this.#handButton(card), card === selection.card);
    for (const card of table) {
      markPiece(this.#looseButton(card), selection.loose.includes(card), lit?.loose.includes(card));
    }
    for (const { total } of builds) {
      markPiece(this.#stackButton(total), selection.builds.includes(total), lit?.builds.includes(total));
    }
  }

  /**
   * @param {HTMLButtonElement} node
   * @param {string} card
   */
  #holding(node, card) {
    setChildren(node, [this.faceOf(card)]);
    return node;
  }

  /** @param {Scene} scene */
  #drawHand({ hand, dealt }) {
    const group = part(this.#root, "hand");
    countInto(group, hand.length);
    const most = Math.max(
      1,
      hand.length,
      hand.length > MOST_IN_A_ROW ? dealt : Math.min(dealt, MOST_IN_A_ROW),
    );
    group.style.setProperty("--dealt", String(most));
    const pieces = hand.map((card) => this.#holding(this.#handButton(card), card));
    setChildren(group, pieces);
    fan(pieces);
  }

  /** @param {Scene} scene */
  #drawTable(scene) {
    const loose = scene.table.map((card) => this.#holding(this.#looseButton(card), card));
    const stacks = scene.builds.map((build) => {
      const node = this.#stackButton(build.total);
      drawStack(node, build, scene, this.faceOf);
      return node;
    });
    setChildren(part(this.#root, "table"), [...loose, ...stacks]);
  }

  /**
   * Every hand that is not the viewer's own: a fan of backs, or the cards themselves where they lie face up.
   * @param {Scene} scene
   */
  drawSeats({ players, seat: viewer, watching }) {
    players.forEach(({ name, cards, hand }, seat) => {
      const backs = backsOf(seat);
      const isHeld = seat === viewer && !watching;
      const [shown, count] = isHeld ? [undefined, 0] : [hand, cards];
      if (shown || backs.matches(".is-face-up")) backs.replaceChildren(...(shown ?? []).map(this.faceOf));
      backs.classList.toggle("is-face-up", Boolean(shown));
      setAttribute(backs, "role", shown?.length ? "img" : null);
      const held = shown?.length
        ? say("{name}: {cards}", { name, cards: shown.map(cardName).join("; ") })
        : null;
      setAttribute(backs, "aria-label", held);
      while (backs.children.length < count) backs.append(cardBack());
      while (backs.children.length > count) backs.lastElementChild?.remove();
      countInto(backs, count);
      fan(/** @type {HTMLElement[]} */ ([...backs.children]));
    });
    const isFaceUp = players.some(({ hand }, seat) => hand && seat !== viewer);
    part(this.#root, "other-hands").classList.toggle("is-face-up", isFaceUp);
  }

  /** @param {Scene} scene */
  #layOut({ hand, table, builds, places }) {
    const area = part(this.#root, "table");
    const inHand = Number.parseFloat(getComputedStyle(part(this.#root, "hand"), "::before").width);
    const grid = fitGrid(area.clientWidth, area.clientHeight, inHand, places, hand.length > MOST_IN_A_ROW);
    area.style.setProperty("--card-width", `${grid.cardWidth}px`);
    /** @type {(node: HTMLElement, first: number, last: number) => void} */
    const put = (node, first, last) => {
      const [from, to] = [grid.middleOf(first), grid.middleOf(last)];
      node.style.setProperty("--x", `${(from.x + to.x) / 2}px`);
      node.style.setProperty("--y", `${from.y}px`);
    };
    for (const card of table) {
      const slot = places.slots.get(card) ?? 0;
      put(this.#looseButton(card), slot, slot);
    }
    for (const { total, cards } of builds) {
      const bay = places.bays.get(cards[0]) ?? 0;
      put(this.#stackButton(total), 2 * bay, 2 * bay + 1);
    }
  }
}
