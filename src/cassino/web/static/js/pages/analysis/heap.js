import { cardFace, cardName } from "../../shared/card.js";
import { button, el, part } from "../../shared/dom.js";
import { say } from "../../shared/text.js";

/** One of the places in which the editor puts cards: a hand, the table, a build or a pile. */
export class Heap {
  /** @type {string[]} */
  cards;
  node;
  #onChange;

  /**
   * @param {HTMLElement} node
   * @param {string} written its cards, as an address has them
   * @param {(heap: Heap) => void} onChange told when it is tapped, which may have taken a card out of it
   */
  constructor(node, written, onChange) {
    this.node = node;
    this.cards = written.match(/../g) ?? [];
    this.#onChange = onChange;
    node.addEventListener("click", () => node.isConnected && onChange(this));
  }

  /** @param {string} card */
  remove(card) {
    this.cards = this.cards.filter((other) => other !== card);
  }

  /**
   * @param {boolean} isChosen
   * @param {Record<string, number>} values by rank
   */
  draw(isChosen, values) {
    const choose = part(this.node, "choose");
    choose.setAttribute("aria-pressed", String(isChosen));
    this.node.classList.toggle("is-chosen", isChosen);
    const pieces = this.cards.map((card) => {
      const takeOut = () => {
        this.remove(card);
        choose.focus({ preventScroll: true });
        this.#onChange(this);
      };
      // A tap on another heap only chooses it, even where it lands on a card.
      if (!isChosen) {
        const picture = el("span", "heap-card", cardFace(card, 0, values[card[0]]));
        picture.setAttribute("role", "img");
        picture.setAttribute("aria-label", cardName(card));
        return picture;
      }
      const piece = button("heap-card", takeOut, cardFace(card, 0, values[card[0]]));
      piece.setAttribute("aria-label", say("Take out the {card}", { card: cardName(card) }));
      return piece;
    });
    part(this.node, "cards").replaceChildren(...pieces, el("span", "heap-slot"));
  }
}
