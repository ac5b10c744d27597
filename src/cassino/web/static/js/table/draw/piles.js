// The cards that lie face down: the stock, and each side's pile.
/** @import {Scene} from "../model/scene.js" */
import { cardBack, cardFace } from "../../shared/card.js";
import { el, reused, setChildren, setText } from "../../shared/dom.js";
import { racesOf, sweepsOf } from "../model/standing.js";

const CROSSWISE_SHOWN = 3;

/**
 * @param {string} kind
 * @param {string} name its part
 */
function pack(kind, name) {
  const node = el("span", `pack ${kind}`, cardBack());
  node.dataset.part = name;
  node.setAttribute("aria-hidden", "true");
  return node;
}

/**
 * @param {HTMLElement} node
 * @param {number} cards
 */
function thicken(node, cards) {
  node.style.setProperty("--cards", String(cards));
  node.classList.toggle("is-empty", cards === 0);
}

const stock = pack("stock", "stock");
const stockCount = stock.appendChild(el("b", "stock-count"));

/**
 * @param {Scene} scene
 * @param {string} title
 */
export function drawStock({ stock: toDraw, deals_left, deal_size }, title) {
  const cards = toDraw ?? deals_left * deal_size;
  thicken(stock, cards);
  setText(stockCount, String(cards));
  stock.title = title;
  return stock;
}

const heapOf = reused((/** @type {number} */ side) => {
  const linger = el("span", "linger");
  linger.dataset.part = `linger-${side}`;
  const node = el("div", "heap");
  node.setAttribute("aria-hidden", "true");
  const pile = pack("pile", `pile-${side}`);
  return { node, linger, pile, back: pile.children[0] };
});

const prizeOf = reused((/** @type {string} */ card) => el("span", "prize", cardFace(card)));

/**
 * A side's pile, with its scoring cards peeking out and a card laid crosswise for each sweep.
 * @param {Scene} scene
 * @param {number} side
 */
export function drawPile(scene, side) {
  const { node, linger, pile, back } = heapOf(side);
  const sweeps = sweepsOf(scene, side);
  const crosswise = Array.from({ length: Math.min(sweeps, CROSSWISE_SHOWN) }, () => el("span", "crosswise"));
  crosswise.at(-1)?.append(sweeps > 1 ? `×${sweeps}` : "★");
  setChildren(pile, [...crosswise, back]);
  node.classList.toggle("has-sweeps", sweeps > 0);
  thicken(pile, Math.max(0, ...racesOf(scene, side).map(({ count }) => count)));
  setChildren(node, [linger, ...scene.piles[side].prizes.map(prizeOf), pile]);
  return node;
}
