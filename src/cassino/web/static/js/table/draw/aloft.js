// Cards in the air. Each is a copy that floats over everything, so the table beneath can be redrawn.
/** @import {Spot} from "./motion.js" */
import { el } from "../../shared/dom.js";
import { spotOf } from "./motion.js";

/** @type {Map<HTMLElement, HTMLElement>} by face, the copy that stands in for it */
const lifted = new Map();

/**
 * @param {HTMLElement} copy
 * @param {Spot} spot
 */
export function moveTo(copy, { x, y, width }) {
  copy.style.cssText = `left: ${x}px; top: ${y}px; --card-width: ${width}px`;
}

/**
 * @param {HTMLElement} root
 * @param {HTMLElement} face
 * @param {Spot} spot
 */
export function aloft(root, face, spot) {
  const copy = el("div", "aloft", face.cloneNode(true));
  copy.setAttribute("aria-hidden", "true");
  moveTo(copy, spot);
  return root.appendChild(copy);
}

/**
 * Have a copy stand in for a card until it is `letGo`.
 * @type {typeof aloft}
 */
export function lift(root, face, spot) {
  const copy = aloft(root, face, spot);
  lifted.set(face, copy);
  face.classList.add("is-lifted");
  return copy;
}

/**
 * Where a card is seen to be, for its next flight to begin there.
 * @param {HTMLElement} face
 */
export function letGo(face) {
  const copy = lifted.get(face);
  const spot = spotOf(copy ?? face);
  copy?.remove();
  lifted.delete(face);
  face.classList.remove("is-lifted");
  return spot;
}
