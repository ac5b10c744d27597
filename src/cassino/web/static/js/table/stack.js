/** @import {Build} from "./types.js" */
/** @import {Scene} from "./scene.js" */
import { cardName } from "../card.js";
import { el } from "./dom.js";
import { whose } from "./words.js";

/**
 * Draw a build in its button: one fan of cards over a tag with its total, its kind and whose it is.
 * @param {HTMLElement} node
 * @param {Build} build
 * @param {Scene} scene
 * @param {(card: string) => HTMLElement} faceOf
 */
export function drawStack(node, { total, multiple, owners, cards }, scene, faceOf) {
  /** @param {string} card */
  const value = (card) => scene.values[card[0]];
  const highFirst = cards.toSorted((a, b) => value(b) - value(a) || a.localeCompare(b));
  const fan = el("span", "stack-fan", ...highFirst.map((card) => el("span", "stack-card", faceOf(card))));
  fan.style.setProperty("--count", String(cards.length));

  const kind = multiple ? "Multiple" : "Single";
  const owner = whose(owners, scene);
  const shortOwner = owners.length > 1 ? "Shared" : owner;
  const figure =
    total === 1 ? [el("small", "", "Aces")] : [String(total), multiple ? el("small", "", "s") : ""];
  const tag = el(
    "span",
    "stack-tag",
    el("span", "stack-total", ...figure),
    el("span", "stack-words", el("bdi", "stack-owner", shortOwner), el("span", "stack-kind", kind)),
  );
  node.replaceChildren(fan, tag);
  node.classList.toggle("is-own", owners.includes(scene.seat));
  node.setAttribute(
    "aria-label",
    `${kind} build of ${total}, ${owner}: ${highFirst.map(cardName).join("; ")}`,
  );
}
