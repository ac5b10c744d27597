import { part } from "../../shared/dom.js";
import { say } from "../../shared/text.js";

/** @typedef {{step: number, x: number, title: string, label: string, verdict: string, lead: string}} Point */

/** @param {string} label */
export function labelBadge(label) {
  const template = document.querySelector(`template[data-label="${label}"]`);
  return template instanceof HTMLTemplateElement ? template.content.cloneNode(true) : "";
}

/** @param {{label: string}} move */
export function isError({ label }) {
  return ["inaccuracy", "mistake", "blunder"].includes(label);
}

/** The chart of templates/reviews/parts.html. Taps and drags pick a move; keys do so through its slider. */
export class LeadChart {
  /** @type {Point[]} the reviewed moves, then the final result */
  points;
  #root = part(document, "chart");
  #slider = /** @type {HTMLInputElement} */ (this.#root.querySelector("input"));

  /** @param {(point: Point) => void} onPick */
  constructor(onPick) {
    this.points = [...this.#root.querySelectorAll("svg.point")].map((node) => {
      const {
        step,
        x,
        title = "",
        label = "",
        verdict = "",
        lead = "",
      } = /** @type {SVGElement} */ (node).dataset;
      return { step: Number(step), x: Number(x), title, label, verdict, lead };
    });
    this.#slider.addEventListener("input", () => onPick(this.points[this.#slider.valueAsNumber]));
    this.#root.addEventListener("click", (event) => onPick(this.#nearest(event)));
    this.#root.addEventListener("pointermove", (event) => event.buttons && onPick(this.#nearest(event)));
  }

  /**
   * Put the cursor on a step, which may lie between two of the points.
   * @param {number} step
   */
  mark(step) {
    const x = `${(100 * step) / this.points[this.points.length - 1].step}%`;
    for (const end of ["x1", "x2"]) this.#root.querySelector(".cursor")?.setAttribute(end, x);
    const index = this.points.findIndex((point) => point.step >= step);
    const { title, verdict, lead } = this.points[index];
    this.#slider.valueAsNumber = index;
    this.#slider.setAttribute(
      "aria-valuetext",
      [title, verdict, say("lead {lead}", { lead })].filter(Boolean).join(", "),
    );
  }

  /**
   * A finger is wider than a move, so a marked error draws it from a little further off.
   * @param {MouseEvent} event
   */
  #nearest({ clientX, type }) {
    const { left, width } = this.#root.getBoundingClientRect();
    /** @param {Point} point */
    const distance = (point) => {
      const pull = type === "click" && isError(point) ? 8 : 0;
      return Math.abs(left + (width * point.x) / 100 - clientX) - pull;
    };
    return this.points.reduce((best, point) => (distance(point) < distance(best) ? point : best));
  }
}
