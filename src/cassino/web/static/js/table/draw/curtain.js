// On a shared device, a hand is shown only after its owner's own press.
/** @import {TableEvent, View} from "../model/types.js" */
import { button, el } from "../../shared/dom.js";
import { pauseTaps } from "../../shared/double-tap.js";
import { say } from "../../shared/text.js";
import { countTable } from "./count.js";
import { openDialog } from "./dialogs.js";
import { medallion } from "./seats.js";

/**
 * What has happened since the player's last move, with any count that came while the other had the device.
 * @param {View} view
 */
function news(view) {
  const { players, seat, events } = view;
  const missed = events.slice(
    events.findLastIndex((event) => event.type === "move" && event.seat === seat) + 1,
  );
  const passed = missed.findIndex((event) => event.type === "move" && !players[event.seat].level);
  /** @type {(event: TableEvent, index: number) => HTMLElement | []} */
  const told = (event, index) => {
    if (event.type === "move") return el("p", "", event.text);
    return event.type === "count" && passed >= 0 && passed < index ? countTable(view, event) : [];
  };
  const node = el("div", "curtain-news sheet-summary sheet-scroll", ...missed.flatMap(told));
  // The focus starts here and not on the button, or a second Enter would show the hand.
  return Object.assign(node, { tabIndex: 0, autofocus: true });
}

/**
 * Resolves when the player whose view this is has asked to see it.
 * @param {View} view
 */
export async function curtain(view) {
  const { name } = view.players[view.seat];
  // The last player's dialogs are not for the next.
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  let isAsked = false;
  /** @param {() => void} close */
  const content = (close) => {
    const ask = () => {
      isAsked = true;
      close();
    };
    return [
      medallion(name),
      news(view),
      el("div", "sheet-buttons", button("button primary", ask, say("Show {name}’s hand", { name }))),
    ];
  };
  // Esc and a phone's Back close any dialog, and a page can't always refuse them.
  while (!isAsked) {
    pauseTaps();
    await openDialog(say("Pass to {name}", { name }), content, "curtain");
  }
}
