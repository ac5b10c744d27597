// Every event in words, for screen readers and for the log.
/** @import {TableEvent, View} from "../model/types.js" */
import { cardLabel, cardName, spoken } from "../../shared/card.js";
import { el, part } from "../../shared/dom.js";
import { say } from "../../shared/text.js";
import { isDraw } from "../model/scene.js";
import { closingRow, openDialog } from "./dialogs.js";

const ANNOUNCEMENTS_KEPT = 12;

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

/** @param {View} view */
export function showLog({ events, seat, round }) {
  const lines = events.filter(isWorthTelling).map((event) => {
    const kind = event.type === "move" && event.seat === seat ? "own" : event.type;
    return el("li", `log-${kind}`, told(event, cardLabel));
  });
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
