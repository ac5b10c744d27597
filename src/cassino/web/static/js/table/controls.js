/** @import {Kind, Reasons, Selection, View} from "./types.js" */
/** @import {Offer} from "./selection.js" */
import { cardLabel } from "../card.js";
import { button, el, part, reused, setChildren, setText } from "./dom.js";
import { hasTargets, likeliestDoubt, usesTable } from "./selection.js";

/** @type {[Kind, string][]} */
const KINDS = [
  ["take", "Take"],
  ["build", "Build"],
  ["raise", "Raise"],
  ["trail", "Trail"],
];
const MOST_TERMS = 6;

/**
 * The selection in words, with its running sum: "Your 8♠ with 3 + 5 = 8 and the build of 8".
 * @param {View} view
 * @param {Selection} selection
 * @param {Offer[]} offers
 */
function describe({ values }, { card, loose, builds }, offers) {
  const terms = loose.map((target) => values[target[0]]);
  const named = builds.map((total) => `the build of ${total}`);
  if (loose.length > 1 && terms.every(Boolean)) {
    const sum = terms.reduce((a, b) => a + b);
    const takes = card && offers.some(({ action }) => action.kind === "take");
    const sets = takes ? sum / values[card[0]] : 1;
    const total = sets > 1 && Number.isInteger(sets) ? `${sets} sets of ${sum / sets}` : sum;
    named.unshift(
      `${terms.length > MOST_TERMS ? `${terms.length} cards` : terms.join("\u00a0+\u00a0")}\u00a0=\u00a0${total}`,
    );
  } else if (loose.length) {
    named.unshift(loose.map(cardLabel).join(" "));
  }
  return [card && `Your ${cardLabel(card)}`, named.join(" and ")].filter(Boolean).join(" with ");
}

/** The prompt and the action buttons, with the reason for each that is closed. */
export class Controls {
  #prompt;
  #note;
  #slots;
  /** @type {Map<HTMLButtonElement, Offer>} */
  #offers = new Map();

  /**
   * @param {HTMLElement} root
   * @param {(offer: Offer) => void} onPlay
   * @param {(kind: Kind) => void} onDoubt called when a closed action is tapped
   */
  constructor(root, onPlay, onDoubt) {
    this.#prompt = part(root, "prompt");
    this.#note = part(root, "note");
    this.#slots = KINDS.map(([kind, name]) => {
      const row = el("div", "action-buttons");
      row.dataset.part = kind;
      const why = el("p", "action-why");
      why.id = `why-${kind}`;
      const buttonAt = reused(() => {
        const node = button("button primary action", () => {
          const offer = this.#offers.get(node);
          if (offer) onPlay(offer);
        });
        node.setAttribute("aria-describedby", why.id);
        return node;
      });
      const slot = el("div", `action-slot action-${kind}`, row, why);
      slot.addEventListener("click", ({ target }) => target === row && onDoubt(kind));
      return { kind, name, slot, row, why, buttonAt };
    });
    part(root, "actions").append(...this.#slots.map(({ slot }) => slot));
    this.close("");
  }

  /**
   * Close every action, while it is not the player's turn.
   * @param {string} prompt
   */
  close(prompt) {
    this.#drawActions([], {}, undefined);
    this.#say(prompt, "");
  }

  /**
   * @param {View} view
   * @param {Selection} selection
   * @param {Offer[]} offers
   * @param {Reasons} reasons
   * @param {Kind | null} doubt the closed action that the player asked about
   */
  open(view, selection, offers, reasons, doubt) {
    if (selection.card === null) {
      this.#drawActions([], {}, undefined);
      this.#say(
        hasTargets(selection) ? describe(view, selection, offers) : "Your turn",
        "Choose a card from your hand.",
      );
      return;
    }
    const { lit } = view.choices[selection.card];
    const couldSelect = !hasTargets(selection) && !usesTable(offers) && hasTargets({ ...selection, ...lit });
    const explained = doubt ?? (couldSelect ? undefined : likeliestDoubt(selection, offers));
    this.#drawActions(offers, reasons, explained);
    const hint = couldSelect
      ? "Choose from the lit cards on the table."
      : "Tap a dimmed action to learn why.";
    this.#say(describe(view, selection, offers), (explained && reasons[explained]) || hint);
    this.#note.classList.toggle("is-reason", explained !== undefined || !couldSelect);
  }

  /**
   * Point at the button that plays a move, since one selection may open several.
   * @param {string | null} move
   * @param {string} sentence
   */
  advise(move, sentence) {
    for (const [node, offer] of this.#offers) node.classList.toggle("is-advised", offer.move === move);
    if (!sentence) return;
    this.#say(this.#prompt.textContent ?? "", sentence);
    this.#note.classList.add("is-advice");
  }

  /**
   * Say what went wrong, until the player next does something.
   * @param {string} sentence
   */
  warn(sentence) {
    this.#say(this.#prompt.textContent ?? "", sentence);
    this.#note.classList.add("is-warning");
  }

  /**
   * @param {string} prompt
   * @param {string} note
   */
  #say(prompt, note) {
    setText(this.#prompt, prompt);
    setText(this.#note, note);
    this.#note.classList.remove("is-warning", "is-reason", "is-advice");
  }

  /**
   * @param {Offer[]} offers
   * @param {Reasons} reasons
   * @param {Kind | undefined} explained
   */
  #drawActions(offers, reasons, explained) {
    this.#offers.clear();
    for (const { kind, name, slot, row, why, buttonAt } of this.#slots) {
      const open = offers.filter(({ action }) => action.kind === kind);
      const buttons = (open.length ? open : [null]).map((offer, index) => {
        const node = buttonAt(index);
        node.disabled = !offer;
        node.classList.remove("is-advised");
        setText(node, offer?.action.label ?? name);
        if (offer) this.#offers.set(node, offer);
        return node;
      });
      setChildren(row, buttons);
      setText(why, open.length ? "" : (reasons[kind] ?? ""));
      slot.style.setProperty("--count", String(buttons.length));
      slot.classList.toggle("is-explained", kind === explained && !open.length);
    }
  }
}
