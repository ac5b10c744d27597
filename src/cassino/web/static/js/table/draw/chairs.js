// The people round the table. Each seat's parts are made once, so that cards can fly to them and others fill them.
/** @import {Scene} from "../model/scene.js" */
import { el, part, reused, setAttribute, setChildren, setText } from "../../shared/dom.js";
import { say, withNodes } from "../../shared/text.js";
import { drawPile, drawStock } from "./piles.js";
import { colourOf, keeperOf, marksOf, otherSeats, portraitOf, sideName } from "./seats.js";
import { standingInWords } from "./standing.js";

/** @type {(seat: number) => HTMLElement} */
export const backsOf = reused(() => el("div", "backs"));

const partsOf = reused((/** @type {number} */ seat) => {
  const [chair, clock, bubble] = [el("div", "chair"), el("span", "seat-clock"), el("span", "seat-bubble")];
  Object.assign(chair.dataset, { part: `seat-${seat}`, seat });
  clock.dataset.part = `clock-${seat}`;
  bubble.dataset.part = `bubble-${seat}`;
  const [portrait, standing] = [el("div", "portrait"), el("p", "visually-hidden")];
  return { place: el("section", "place", chair, standing), chair, portrait, clock, bubble, standing };
});

/** A face that is drawn again would flicker. */
const faceOf = reused((/** @type {string} */ key) => portraitOf(JSON.parse(key)));

/**
 * @param {Scene} scene
 * @param {number} seat
 */
function nameTag(scene, seat) {
  const { name, label, cards } = scene.players[seat];
  const state =
    seat === scene.turn
      ? say("{name}, {cards} in hand, to play.", { cards })
      : say("{name}, {cards} in hand.", { cards });
  const marks = marksOf(scene, seat);
  return el(
    "p",
    "name-tag",
    ...withNodes(state, { name: el("bdi", "tag-name", name) })
      .filter(Boolean)
      .map((piece) => (typeof piece === "string" ? el("span", "visually-hidden", piece, " ") : piece)),
    el("span", "tag-marks", ...marks.map((mark) => el("span", "", mark))),
    label ? el("span", marks.length ? "visually-hidden" : "tag-level", " ", label) : "",
    seat === scene.dealer ? el("span", "visually-hidden", " ", say("Dealer")) : "",
  );
}

/**
 * The seat that keeps a side's pile also speaks for that side.
 * @param {Scene} scene
 * @param {number} seat
 * @param {string} toCome the stock, in words
 */
function drawPlace(scene, seat, toCome) {
  const { place, chair, portrait, clock, bubble, standing } = partsOf(seat);
  const { name, level, you, bot, side, away } = scene.players[seat];
  const isKeeper = keeperOf(scene, side) === seat;
  setChildren(portrait, [faceOf(JSON.stringify({ seat, name, level, you, bot })), clock, bubble]);
  setChildren(chair, [
    portrait,
    backsOf(seat),
    nameTag(scene, seat),
    ...(seat === scene.dealer ? [drawStock(scene, toCome)] : []),
    ...(isKeeper ? [drawPile(scene, side)] : []),
  ]);
  chair.classList.toggle("is-to-play", seat === scene.turn);
  chair.classList.toggle("is-away", Boolean(away) && seat !== scene.seat);
  place.dataset.colour = String(colourOf(scene, side));
  setAttribute(place, "data-part", isKeeper ? `side-${side}` : null);
  setAttribute(place, "aria-label", isKeeper ? sideName(scene, side) : null);
  setText(standing, isKeeper ? standingInWords(scene, side) : "");
  return place;
}

/**
 * @param {HTMLElement} root
 * @param {Scene} scene
 * @param {string} toCome the stock, in words
 */
export function drawChairs(root, scene, toCome) {
  const others = otherSeats(scene).map((seat) => drawPlace(scene, seat, toCome));
  setChildren(part(root, "other-hands"), others);
  setChildren(part(root, "own-side"), [drawPlace(scene, scene.seat, toCome)]);
}
