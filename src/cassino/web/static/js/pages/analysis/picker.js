// The pack as a keyboard. Where there is no room for it all, the stylesheet shows one suit at a time.
/** @import {Pack} from "./fields.js" */
import { cardLabel, cardName, suitName } from "../../shared/card.js";
import { button, el, setAttribute } from "../../shared/dom.js";

const SUITS = [..."SHDC"];

export class Picker {
  /** @type {Map<string, HTMLButtonElement>} */
  #keys = new Map();
  #ranks = "";
  #root;
  #onPick;

  /**
   * @param {HTMLElement} root
   * @param {(card: string) => void} onPick
   */
  constructor(root, onPick) {
    this.#root = root;
    this.#onPick = onPick;
  }

  /**
   * Lay out the keys of this pack, unless they are already there.
   * @param {Pack} pack
   */
  hold({ ranks, values }) {
    if (ranks === this.#ranks) return;
    this.#ranks = ranks;
    this.#keys.clear();
    const rows = SUITS.map((suit) => {
      const keys = [...ranks].map((rank) => this.#key(rank + suit, values[rank]));
      return el("div", "picker-suit", ...keys);
    });
    /** @param {number} shown */
    const show = (shown) => {
      for (const index of SUITS.keys()) {
        rows[index].classList.toggle("is-shown", index === shown);
        tabs[index].setAttribute("aria-pressed", String(index === shown));
      }
    };
    /** @type {HTMLButtonElement[]} */
    const tabs = SUITS.map((suit, index) => {
      const tab = button("picker-tab", () => show(index), cardLabel(`A${suit}`).slice(1));
      tab.setAttribute("aria-label", suitName(suit));
      tab.dataset.suit = suit;
      return tab;
    });
    this.#root.dataset.ranks = String(ranks.length);
    this.#root.replaceChildren(el("div", "picker-tabs", ...tabs), ...rows);
    show(0);
  }

  /**
   * @param {string} card
   * @param {number} [value] which a court of the Latin pack goes by
   */
  #key(card, value = undefined) {
    const label = cardLabel(card);
    const rank = label.slice(0, -1);
    const isCourt = value && "JQK".includes(rank);
    const names = isCourt ? [el("span", "if-french", rank), el("span", "if-latin", String(value))] : [rank];
    const key = button("picker-key", () => this.#onPick(card), el("b", "", ...names), label.slice(-1));
    key.setAttribute("aria-label", cardName(card));
    key.dataset.suit = card[1];
    this.#keys.set(card, key);
    return key;
  }

  /**
   * Show which cards are in the chosen place, and which are in another.
   * @param {string[]} here
   * @param {string[]} anywhere
   */
  mark(here, anywhere) {
    for (const [card, key] of this.#keys) {
      key.setAttribute("aria-pressed", String(here.includes(card)));
      key.classList.toggle("is-used", anywhere.includes(card));
    }
  }

  /**
   * The rest keep their places and the focus, but are not to be picked.
   * @param {string[]} cards
   */
  offer(cards) {
    for (const [card, key] of this.#keys) {
      setAttribute(key, "aria-disabled", cards.includes(card) ? null : "true");
      key.classList.toggle("is-used", !cards.includes(card));
    }
  }
}
