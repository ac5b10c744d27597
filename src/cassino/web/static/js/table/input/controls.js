/** @import {Offer} from "../model/selection.js" */
/** @import {Kind, Reasons, Selection, View} from "../model/types.js" */
import { button, el, part, reused, setAttribute, setChildren, setText } from "../../shared/dom.js";
import { showProblem } from "../../shared/problem.js";
import { say, sayInContext } from "../../shared/text.js";
import { describe, stillNeeded } from "../model/running-sum.js";
import { hasTargets, likeliestDoubt, usesTable } from "../model/selection.js";

/** @type {[Kind, string][]} */
const KINDS = [
  ["take", sayInContext("button", "Take")],
  ["build", sayInContext("button", "Build")],
  ["raise", sayInContext("button", "Raise")],
  ["trail", sayInContext("button", "Trail")],
];

/**
 * What to do with a selection that lacks nothing.
 * @param {Offer[]} offers
 */
function nextStep(offers) {
  const [only, rival] = usesTable(offers) ? offers.filter(({ action }) => action.kind !== "trail") : offers;
  return only && !rival
    ? say("Press {button} to play it.", { button: only.action.label })
    : say("Press a lit button to play it.");
}

/** @param {Server.Action[]} actions those of a card that must take */
function mustTake(actions) {
  return actions.flatMap(({ moves }) => Object.keys(moves)).length > 1
    ? say("This card must take. Tap a lit card to take that instead.")
    : say("This card must take.");
}

/** The prompt and the action buttons, with the reason for each that is closed. */
export class Controls {
  #root;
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
    this.#root = root;
    this.#prompt = part(root, "prompt");
    this.#note = part(root, "note");
    this.#slots = KINDS.map(([kind, name]) => {
      const row = el("div", "action-buttons");
      row.dataset.part = kind;
      const why = Object.assign(el("p"), { id: `why-${kind}`, hidden: true });
      const buttonAt = reused(() => {
        const node = button("button primary action", () => {
          const offer = this.#offers.get(node);
          if (offer) onPlay(offer);
        });
        node.setAttribute("aria-describedby", why.id);
        return node;
      });
      const slot = el("div", `action-slot action-${kind}`, row, why);
      slot.classList.toggle("if-building", kind === "build" || kind === "raise");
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
    this.#write(prompt, "");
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
      this.#write(
        hasTargets(selection) ? describe(view, selection, offers) : say("Your turn"),
        say("Choose a card from your hand."),
      );
      return;
    }
    const { lit, actions } = view.choices[selection.card];
    let guidance = "";
    if (actions?.length === 0)
      guidance = [reasons.trail, say("This card has no move: choose another.")].join(" ");
    else if (usesTable(offers)) guidance = view.must_take ? mustTake(actions ?? []) : "";
    else if (hasTargets(selection)) guidance = stillNeeded(view, selection, actions ?? []);
    else if (hasTargets({ ...selection, ...lit })) guidance = say("Choose from the lit cards on the table.");
    const explained = doubt ?? (guidance ? undefined : likeliestDoubt(selection, offers));
    this.#drawActions(offers, reasons, explained);
    const note = (explained && reasons[explained]) || guidance || nextStep(offers);
    this.#write(describe(view, selection, offers), note);
  }

  /**
   * Point at the button that plays a move, since one selection may open several.
   * @param {string | null} move
   * @param {string} sentence
   */
  advise(move, sentence) {
    for (const [node, offer] of this.#offers) node.classList.toggle("is-advised", offer.move === move);
    if (!sentence) return;
    this.#write(this.#prompt.textContent ?? "", sentence);
    this.#note.classList.add("is-advice");
    // The reason that a dashed action pointed to has just been written over.
    this.#root.querySelector(".is-explained")?.classList.remove("is-explained");
    this.#root.classList.toggle("has-reason", move !== null);
  }

  /**
   * Say what went wrong, until the player next does something.
   * @param {unknown} error
   */
  warn(error) {
    this.#write(this.#prompt.textContent ?? "", "");
    showProblem(this.#note, error);
    this.#note.classList.add("is-warning");
  }

  /**
   * @param {string} prompt
   * @param {string} note
   */
  #write(prompt, note) {
    setText(this.#prompt, prompt);
    setText(this.#note, note);
    this.#note.classList.remove("is-warning", "is-advice");
    this.#root.classList.remove("has-reason");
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
      const reason = open.length ? "" : (reasons[kind] ?? "");
      setText(why, reason);
      setAttribute(row, "title", reason || null);
      slot.style.setProperty("--count", String(buttons.length));
      slot.classList.toggle("is-explained", kind === explained && !open.length);
    }
  }
}
