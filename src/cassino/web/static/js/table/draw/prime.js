// The best card of each suit, and what they add up to: Scopa's primiera.
/** @import {Scene} from "../model/scene.js" */
import { cardFace, cardLabel, cardName, suitName } from "../../shared/card.js";
import { el } from "../../shared/dom.js";
import { say } from "../../shared/text.js";

const SUITS = [..."DHSC"];

/** @type {(prime: Server.PrimeData | undefined, suit: string) => string | undefined} */
const bestIn = (prime, suit) => Object.keys(prime?.cards ?? {}).find((card) => card[1] === suit);

/** @param {Server.PrimeData | undefined} prime */
const soFar = (prime) => Object.values(prime?.cards ?? {}).reduce((sum, worth) => sum + worth, 0);

/**
 * @param {Scene} scene
 * @param {number} side
 */
function leads({ piles }, side) {
  const total = piles[side].prime?.total ?? 0;
  return piles.every(({ prime }, other) => other === side || total > (prime?.total ?? 0));
}

/**
 * "Missing: cups", or "" with all four suits.
 * @param {Server.PrimeData | undefined} prime
 */
export function lacking(prime) {
  const suits = SUITS.filter((suit) => !bestIn(prime, suit)).map(suitName);
  return suits.length ? say("Missing: {suits}", { suits: suits.join(", ") }) : "";
}

/**
 * Each suit's card over its worth, or a gap.
 * @param {Server.PrimeData | undefined} prime
 */
export function primeCards(prime) {
  const places = SUITS.map((suit) => {
    const card = bestIn(prime, suit);
    const worth = card ? String(prime?.cards[card]) : "–";
    const picture = card ? cardFace(card) : el("span", "prime-gap", cardLabel(`A${suit}`).slice(1));
    const place = el("span", "prime-card", picture, el("span", "", worth));
    const name = card
      ? say("{card}: {worth}", { card: cardName(card), worth })
      : say("Missing: {suits}", { suits: suitName(suit) });
    place.setAttribute("role", "img");
    place.setAttribute("aria-label", name);
    return place;
  });
  const node = el("span", "prime-cards", ...places);
  // Only its ranks can be read at this size.
  node.dataset.pack = "bold";
  return node;
}

/**
 * "Primiera: 78" and how that stands.
 * @param {Scene} scene
 * @param {number} side
 */
export function primeInWords(scene, side) {
  const { prime } = scene.piles[side];
  const sum = say("{prime}: {sum}", { prime: scene.prime ?? "", sum: soFar(prime) });
  return { sum, state: leads(scene, side) ? say("In the lead") : lacking(prime) };
}

/**
 * For the scoreboard: the sum so far, and a lamp for each suit that is held.
 * @param {Scene} scene
 * @param {number} side
 */
export function primeCell(scene, side) {
  const { prime } = scene.piles[side];
  const lamps = SUITS.map((suit) => el("i", bestIn(prime, suit) ? "is-lit" : ""));
  const cell = el(
    "span",
    "race is-prime",
    el("b", "", String(soFar(prime))),
    el("span", "suit-lamps", ...lamps),
  );
  cell.classList.toggle("is-leading", leads(scene, side));
  cell.title = primeInWords(scene, side).sum;
  return cell;
}
