// Between turns on a shared device, nothing of the table shows until the next player has it.
/** @import {View} from "./types.js" */
import { closingRow, openDialog } from "./dialogs.js";
import { el } from "./dom.js";

/**
 * Resolves when the player whose view this is has asked to see it.
 * @param {View} view
 */
export function curtain({ players, seat, events }) {
  const { name } = players[seat];
  const theirLast = events.findLastIndex((event) => event.type === "move" && event.seat === seat);
  const missed = events.slice(theirLast + 1).filter(({ type }) => type === "move");
  return openDialog(
    `Pass to ${name}`,
    (close) => [
      el("div", "curtain-news sheet-summary", ...missed.map(({ text }) => el("p", "", text))),
      closingRow(close, `Show ${name}’s hand`),
    ],
    "curtain",
  );
}
