// Dragging a card from the hand, by finger, pen or mouse. gestures.js decides what a drop means.
/** @import {Motion} from "../draw/motion.js" */
/** @import {Meaning, Target} from "../model/meanings.js" */
import { el, part } from "../../shared/dom.js";
import { letGo, lift, moveTo } from "../draw/aloft.js";
import { spotOf } from "../draw/motion.js";

/** A finger may slide this far, and still be tapping. */
const SLOP_PX = 10;
/** A point this near a card is on it, so that a near miss is never taken for the felt. */
const NEAR_PX = 14;

/**
 * What lies at a point: undefined if it is off the table.
 * @param {HTMLElement} table
 * @param {{x: number, y: number}} point
 * @returns {Target | undefined}
 */
export function targetAt(table, { x, y }) {
  /** @param {Element} node */
  const away = (node) => {
    const { left, right, top, bottom } = node.getBoundingClientRect();
    return Math.max(left - x, x - right, top - y, y - bottom);
  };
  const [nearest] = [...table.querySelectorAll("button")].sort((a, b) => away(a) - away(b));
  if (nearest && away(nearest) < NEAR_PX) return nearest.dataset.card ?? Number(nearest.dataset.total);
  return away(table) < 0 ? null : undefined;
}

/**
 * Shows what a drop on a target would do; off the table, it does nothing.
 * @typedef {(target: Target | undefined) => Meaning} Preview
 */

export class Drag {
  #root;
  #motion;
  #listener;
  /** @type {((isPlayed?: boolean) => void) | undefined} */
  #end;
  #wasDragged = false;

  /**
   * @param {HTMLElement} root
   * @param {Motion} motion
   * @param {{faceOf: (card: string) => HTMLElement, pickUp: (card: string) => Preview,
   *   putDown: (meaning: Meaning) => void}} listener
   */
  constructor(root, motion, listener) {
    this.#root = root;
    this.#motion = motion;
    this.#listener = listener;
    root.addEventListener("pointerdown", (event) => this.#press(event));
    // Or else Chrome takes a quick drag for a fling, and spends the next tap on stopping it.
    part(root, "hand").addEventListener("touchmove", (event) => this.#wasDragged && event.preventDefault());
    // A mouse clicks at the end of a drag too.
    root.addEventListener(
      "click",
      (event) => this.#wasDragged && event.detail && event.stopPropagation(),
      true,
    );
  }

  /** Put back any card that is being dragged. */
  cancel() {
    this.#end?.();
  }

  /** @param {PointerEvent} down */
  #press(down) {
    if (!down.isPrimary) return;
    this.cancel();
    this.#wasDragged = false;
    const piece = /** @type {Element} */ (down.target).closest(".hand button:enabled");
    const card = piece?.getAttribute("data-card");
    if (!card || down.button) return;
    const face = this.#listener.faceOf(card);
    const home = spotOf(face);
    const label = el("span", "drop-label");
    /** @type {{copy: HTMLElement, preview: Preview, target?: Target, meaning: Meaning} | undefined} */
    let held;

    /** @param {PointerEvent} event */
    const follow = ({ x, y, pointerId }) => {
      const travel = Math.hypot(x - down.x, y - down.y);
      if (pointerId !== down.pointerId || (!held && travel < SLOP_PX)) return;
      if (!held) {
        const preview = this.#listener.pickUp(card);
        held = { copy: lift(this.#root, face, home), preview, meaning: preview(undefined) };
        held.copy.classList.add("is-dragged");
        held.copy.append(label);
        this.#root.classList.add("is-dragging");
        this.#wasDragged = true;
      }
      moveTo(held.copy, { x, y, width: home.width * 0.85 });
      // The table begins just above the hand, where a tap that slips must not play.
      const target = travel > home.width / 2 ? targetAt(part(this.#root, "table"), { x, y }) : undefined;
      if (target !== held.target) Object.assign(held, { target, meaning: held.preview(target) });
      label.textContent = held.meaning.label;
      label.classList.toggle("is-sure", Boolean(held.meaning.offer));
      const half = label.offsetWidth / 2;
      label.style.setProperty("--nudge", `${Math.min(Math.max(x, half), innerWidth - half) - x}px`);
    };
    /** @param {PointerEvent} event */
    const release = ({ type, pointerId }) => {
      if (pointerId !== down.pointerId) return;
      const meaning = type === "pointerup" ? held?.meaning : held?.preview(undefined);
      this.#end?.(Boolean(meaning?.offer));
      if (meaning) this.#listener.putDown(meaning);
    };

    const listening = new AbortController();
    const { signal } = listening;
    addEventListener("pointermove", follow, { signal });
    addEventListener("pointerup", release, { signal });
    addEventListener("pointercancel", release, { signal });
    this.#end = (isPlayed) => {
      this.#end = undefined;
      listening.abort();
      label.remove();
      this.#root.classList.remove("is-dragging");
      // A played card stays where it fell, and flies on from there.
      if (!held || isPlayed) return;
      this.#motion.resume();
      this.#motion.slide(face, letGo(face));
    };
  }
}
