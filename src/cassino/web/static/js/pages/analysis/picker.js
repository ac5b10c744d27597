// The pack as a keyboard. Where there is no room for it all, the stylesheet shows one suit at a time.
import { cardLabel, cardName, suitName } from "../../shared/card.js";
import { button, el, setAttribute } from "../../shared/dom.js";

const RANKS = [..."A23456789TJQK"];
const SUITS = [..."SHDC"];

export class Picker {
  /** @type {Map<string, HTMLButtonElement>} */
  #keys = new Map();

  /**
   * @param {HTMLElement} root
   * @param {(card: string) => void} onPick
   */
  constructor(root, onPick) {
    const rows = SUITS.map((suit) => {
      const keys = RANKS.map((rank) => this.#key(rank + suit, onPick));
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
    root.append(el("div", "picker-tabs", ...tabs), ...rows);
    show(0);
  }

  /**
   * @param {string} card
   * @param {(card: string) => void} onPick
   */
  #key(card, onPick) {
    const label = cardLabel(card);
    const key = button("picker-key", () => onPick(card), el("b", "", label.slice(0, -1)), label.slice(-1));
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
