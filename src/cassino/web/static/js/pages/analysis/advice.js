// The coach's slip beside the analysis board: the best moves, and a word on the one just played.
import { button, el, part } from "../../shared/dom.js";
import { showProblem } from "../../shared/problem.js";
import { say } from "../../shared/text.js";

const TENTHS = { minimumFractionDigits: 1, maximumFractionDigits: 1 };
const SIGNED = new Intl.NumberFormat(document.documentElement.lang, { ...TENTHS, signDisplay: "exceptZero" });

/** @param {number} points */
const signed = (points) => SIGNED.format(points).replace("-", "−");

export class AdviceSlip {
  #root;
  #words;
  #onChoice;

  /**
   * @param {HTMLElement} root
   * @param {(move: string) => void} onChoice
   */
  constructor(root, onChoice) {
    this.#root = root;
    this.#words = part(root, "advice-words");
    this.#onChoice = onChoice;
  }

  wait() {
    this.#write(el("p", "advice-small", say("The coach is thinking…")));
  }

  /** @param {unknown} error */
  complain(error) {
    const place = el("p");
    this.#write(place);
    showProblem(place, error);
  }

  /** @param {Server.AdviceView} advice */
  show({ moves, exact, last }) {
    const meaning = exact
      ? say("Each figure is your exact lead at the end of the round, if both sides play perfectly.")
      : say("Each figure is the lead that you can expect at the end of the round, in points.");
    const rest = moves.length
      ? [this.#list(moves), el("p", "advice-small", meaning)]
      : [el("p", "", say("The round is over. Undo to try another move."))];
    this.#write(...(last ? [this.#verdict(last)] : []), ...rest);
  }

  /** @param {Node[]} nodes */
  #write(...nodes) {
    this.#words.replaceChildren(...nodes);
    part(this.#root, "advice").scrollTop = 0;
  }

  /** @param {Server.LastMove} last */
  #verdict({ words, label, loss, best, why }) {
    const labels = /** @type {HTMLTemplateElement} */ (part(this.#root, "labels")).content;
    const mark = labels.querySelector(`[data-label="${label}"]`)?.cloneNode(true) ?? "";
    const line = [mark, " ", say("Your last move: {move}", { move: words })];
    if (!best) return el("p", "advice-last", ...line);
    const better = say("Better by {points}: {move}.", { move: best, points: signed(loss) });
    return el("details", "advice-last", el("summary", "", ...line), el("p", "", better, " ", why));
  }

  /** @param {Server.RatedMove[]} moves */
  #list(moves) {
    const reasons = moves.map(({ why }) => el("p", "advice-why", why));
    /** @param {number} chosen */
    const open = (chosen) => {
      for (const [index, row] of rows.entries()) row.setAttribute("aria-pressed", String(index === chosen));
    };
    /** @type {HTMLButtonElement[]} */
    const rows = moves.map(({ move, words, value }, index) => {
      const choose = () => {
        open(index);
        reasons[index].scrollIntoView({ block: "nearest" });
        this.#onChoice(move);
      };
      return button("advice-move", choose, el("span", "", words), " ", el("b", "", signed(value)));
    });
    open(-1);
    return el("ol", "advice-moves", ...rows.map((row, index) => el("li", "", row, reasons[index])));
  }
}
