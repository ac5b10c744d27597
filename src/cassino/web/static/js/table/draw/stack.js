/** @import {Scene} from "../model/scene.js" */
import { cardName } from "../../shared/card.js";
import { el } from "../../shared/dom.js";
import { say, sayInContext, withNodes } from "../../shared/text.js";

/**
 * @param {number[]} owners
 * @param {Scene} scene
 */
function whose(owners, { seat, players, watching }) {
  return owners
    .map((owner) =>
      owner === seat && !watching ? say("Yours") : say("{name}’s", { name: players[owner].name }),
    )
    .join(" & ");
}

/**
 * Whose a build is, in one word or name. A partner is called so, since a name doesn't tell friend from foe.
 * @param {number[]} owners
 * @param {number[]} ours those of them on the viewer's side
 * @param {Scene} scene
 */
function ownerWord(owners, ours, scene) {
  if (owners.length === 1)
    return ours.length && owners[0] !== scene.seat ? say("Partner’s") : whose(owners, scene);
  return ours.length === owners.length ? say("Ours") : sayInContext("build of both sides", "Shared");
}

/**
 * Draw a build in its button: its cards in a stack, with a marker on them for its total and whose it is.
 * @param {HTMLElement} node
 * @param {Server.BuildData} build
 * @param {Scene} scene
 * @param {(card: string) => HTMLElement} faceOf
 */
export function drawStack(node, { total, multiple, owners, cards }, scene, faceOf) {
  /** @param {string} card */
  const value = (card) => scene.values[card[0]];
  const highFirst = [...cards].sort((a, b) => value(b) - value(a) || a.localeCompare(b));
  const fan = el("span", "stack-fan", ...highFirst.map((card) => el("span", "stack-card", faceOf(card))));
  node.style.setProperty("--count", String(cards.length));

  const ownSide = scene.watching ? null : scene.players[scene.seat].side;
  const ours = owners.filter((seat) => scene.players[seat].side === ownSide);
  const shortOwner = ownerWord(owners, ours, scene);
  const names = whose(owners, scene);
  const owner = ours.some((seat) => seat !== scene.seat)
    ? say("{owners} (your partner)", { owners: names })
    : names;
  const called = withNodes(multiple ? sayInContext("multiple build", "{total}s") : "{total}", { total });
  const figure =
    total === 1
      ? [el("small", "", say("Aces"))]
      : called
          .filter(Boolean)
          .map((piece) => (piece === total ? String(piece) : el("small", "", String(piece))));
  const tag = el(
    "span",
    "stack-tag",
    el("span", "stack-total", ...figure),
    el("bdi", "stack-owner", shortOwner),
  );
  node.replaceChildren(fan, tag);
  node.dataset.total = String(total);
  node.classList.toggle("is-ours", ours.length > 0);
  node.classList.toggle("is-multiple", multiple);
  const told = { total, owner, cards: highFirst.map(cardName).join("; ") };
  const label = multiple
    ? say("Multiple build of {total}, {owner}: {cards}", told)
    : say("Single build of {total}, {owner}: {cards}", told);
  node.setAttribute("aria-label", label);
}
