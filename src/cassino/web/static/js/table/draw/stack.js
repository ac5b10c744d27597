/** @import {Build} from "../model/types.js" */
/** @import {Scene} from "../model/scene.js" */
import { cardName } from "../../shared/card.js";
import { el } from "../../shared/dom.js";
import { whose } from "../../shared/words.js";

/**
 * Whose a build is, in one word or name. A partner is called so, since a name doesn't tell friend from foe.
 * @param {number[]} owners
 * @param {number[]} ours those of them on the viewer's side
 * @param {Scene} scene
 */
function ownerWord(owners, ours, scene) {
  if (owners.length === 1)
    return ours.length && owners[0] !== scene.seat ? "Partner’s" : whose(owners, scene);
  return ours.length === owners.length ? "Ours" : "Shared";
}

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
  const highFirst = [...cards].sort((a, b) => value(b) - value(a) || a.localeCompare(b));
  const fan = el("span", "stack-fan", ...highFirst.map((card) => el("span", "stack-card", faceOf(card))));
  fan.style.setProperty("--count", String(cards.length));

  const kind = multiple ? "Multiple" : "Single";
  const ours = owners.filter((seat) => scene.players[seat].side === scene.players[scene.seat].side);
  const shortOwner = ownerWord(owners, ours, scene);
  const owner = whose(owners, scene) + (ours.some((seat) => seat !== scene.seat) ? " (your partner)" : "");
  const figure =
    total === 1 ? [el("small", "", "Aces")] : [String(total), multiple ? el("small", "", "s") : ""];
  const tag = el(
    "span",
    "stack-tag",
    el("span", "stack-total", ...figure),
    el("span", "stack-words", el("bdi", "stack-owner", shortOwner), el("span", "stack-kind", kind)),
  );
  node.replaceChildren(fan, tag);
  node.classList.toggle("is-ours", ours.length > 0);
  node.setAttribute(
    "aria-label",
    `${kind} build of ${total}, ${owner}: ${highFirst.map(cardName).join("; ")}`,
  );
}
