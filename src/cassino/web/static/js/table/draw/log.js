// Every event in words, for screen readers and for the log.
/** @import {TableEvent, View} from "../model/types.js" */
import { CARD_LABELS, cardLabel, cardName, chip, codeOf, spoken } from "../../shared/card.js";
import { el, part, setText } from "../../shared/dom.js";
import { say } from "../../shared/text.js";
import { isDraw } from "../model/scene.js";
import { closingRow, openDialog } from "./dialogs.js";

const ANNOUNCEMENTS_KEPT = 12;
/** What the side log holds. Drawing it again would lose the reader's place. */
let logged = "";

/**
 * @param {TableEvent} event
 * @param {(card: string) => string} nameOf
 */
function told(event, nameOf) {
  if (event.type !== "deal") return event.text;
  const [table, hand] = [event.table, event.hand].map((cards) => ({ cards: cards.map(nameOf).join(", ") }));
  const sentences = [event.text];
  if (event.table.length) sentences.push(say("On the table: {cards}.", table));
  if (event.hand.length) sentences.push(say("You get: {cards}.", hand));
  return sentences.join(" ");
}

/**
 * Another seat's draw follows each of its moves, and tells nothing.
 * @param {TableEvent} event
 */
function isWorthTelling(event) {
  return event.type !== "deal" || !isDraw(event) || event.hand.length > 0 || event.call !== null;
}

/**
 * Each event gets a line of its own, so that a quick reply can't overwrite the move before it.
 * @param {HTMLElement} root
 * @param {TableEvent} event
 */
export function announce(root, event) {
  if (!isWorthTelling(event)) return;
  const region = part(root, "announcements");
  region.append(el("p", "", spoken(told(event, cardName))));
  if (region.children.length > ANNOUNCEMENTS_KEPT) region.firstElementChild?.remove();
}

/**
 * @param {TableEvent} event
 * @param {number} seat the viewer's
 * @param {string} text
 */
function lineOf(event, seat, text) {
  const kind = event.type === "move" && event.seat === seat ? "own" : event.type;
  const pieces = text.split(CARD_LABELS).map((piece, at) => (at % 2 ? chip(codeOf(piece)) : piece));
  return el("li", `log-${kind}`, ...pieces);
}

/**
 * The log that a wide screen keeps beside the table. It names no card of a hand, so anyone may see it.
 * @param {HTMLElement} root
 * @param {View} view
 */
export function drawSideLog(root, { events, seat, round }) {
  const list = part(root, "side-log");
  const shown = events.filter((event) => event.type !== "deal" || !isDraw(event) || event.call !== null);
  const key = JSON.stringify([seat, shown.map(({ text }) => text)]);
  if (key === logged) return;
  logged = key;
  setText(part(root, "side-log-title"), say("Log of round {round}", { round }));
  const lines = shown.map((event) => lineOf(event, seat, event.text));
  list.replaceChildren(el("ol", "", ...lines));
}

/** @param {View} view */
export function showLog({ events, seat, round }) {
  const lines = events.filter(isWorthTelling).map((event) => lineOf(event, seat, told(event, cardLabel)));
  const list = el("ol", "log sheet-scroll", ...lines);
  list.tabIndex = 0;
  openDialog(
    say("Log of round {round}", { round }),
    (close) => [list, closingRow(close, say("Close"))],
    "log-sheet",
  );
  list.scrollTop = list.scrollHeight;
}

export function closeLog() {
  /** @type {HTMLDialogElement | null} */ (document.querySelector(".log-sheet"))?.close();
}
