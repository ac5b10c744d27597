// What the others have just taken lingers beside their piles, to be read while the player chooses.
/** @import {Scene} from "../model/scene.js" */
/** @import {Move} from "../model/types.js" */
import { cardFace } from "../../shared/card.js";
import { part } from "../../shared/dom.js";

/** @param {Move} take */
export const haulOf = ({ card, sets }) => [card, ...sets.flat()];

/**
 * @param {HTMLElement} root
 * @param {Scene} scene
 */
export function drawHauls(root, { news, piles, players, seat, turn }) {
  const takes = /** @type {Move[]} */ (news).filter((move) => move.kind === "take" && move.seat !== seat);
  for (const side of piles.keys()) {
    const take = takes.findLast((move) => players[move.seat].side === side);
    const cards = take && turn !== null ? haulOf(take) : [];
    const box = part(root, `linger-${side}`);
    if (box.dataset.cards === cards.join()) continue;
    box.dataset.cards = cards.join();
    box.replaceChildren(...cards.map((card) => cardFace(card)));
  }
}
