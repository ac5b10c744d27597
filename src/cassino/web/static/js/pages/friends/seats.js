/** The list of who sits where, before the first deal. */

import { button, el } from "../../shared/dom.js";
import { say } from "../../shared/text.js";
import { portraitOf } from "../../table/draw/seats.js";

/**
 * @typedef {object} Place
 * @property {string | null} name null while the seat is free
 * @property {string | null} level
 * @property {number} side
 * @property {boolean} bot
 * @property {string} [note]
 * @property {boolean} [isOwn]
 */

/** @typedef {{label: string, act: (seat: number) => void}} Offer what can be done with a free seat */

/**
 * @param {Place[]} places
 * @param {number} seat
 */
function pairing(places, seat) {
  const partner = places.findIndex(({ side }, other) => other !== seat && side === places[seat].side);
  if (partner < 0) return "";
  const { name, isOwn } = places[partner];
  if (isOwn) return say("with you");
  return name === null ? say("with seat {number}", { number: partner + 1 }) : say("with {name}", { name });
}

/**
 * @param {HTMLElement} list
 * @param {Place[]} places
 * @param {Offer | null} offer
 */
export function drawSeats(list, places, offer) {
  // Drawing the same again would take the focus from a button.
  const drawn = JSON.stringify([places, offer?.label]);
  if (list.dataset.drawn === drawn) return;
  list.dataset.drawn = drawn;
  const rows = places.map(({ name, level, bot, note, isOwn }, seat) => {
    const details = [say("Seat {number}", { number: seat + 1 }), pairing(places, seat), note]
      .filter(Boolean)
      .join(" · ");
    const who = el("div", "", el("bdi", "", name ?? say("Free")), el("small", "", details));
    if (name !== null) return el("li", "", portraitOf({ name, level, bot, you: Boolean(isOwn) }), who);
    const chair = el("span", "face");
    if (!offer) return el("li", "is-free", chair, who);
    const control = button("button", () => offer.act(seat), offer.label);
    control.setAttribute(
      "aria-label",
      say("{action}, seat {number}", { action: offer.label, number: seat + 1 }),
    );
    return el("li", "is-free", chair, who, control);
  });
  list.replaceChildren(...rows);
}
