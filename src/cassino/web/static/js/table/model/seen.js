// How far this tab has shown a match, so that neither a reload nor a jump ahead skips a count.
/** @import {CountEvent, TableEvent, View} from "./types.js" */

/** @param {View} view */
const keyOf = ({ id }) => `cassino.seen.v1.${id}`;

/**
 * @param {View} view
 * @param {TableEvent | undefined} latest
 */
export function markSeen(view, latest) {
  try {
    if (latest) sessionStorage.setItem(keyOf(view), String(latest.step));
  } catch {
    // Storage is blocked, so a reload goes straight to the cards.
  }
}

/**
 * A count that has come since this tab last showed the match. A tab that never did has missed none.
 * @param {View} view
 * @returns {CountEvent | undefined}
 */
export function missedCount(view) {
  try {
    const seen = Number(sessionStorage.getItem(keyOf(view)) ?? Infinity);
    return view.events.filter((event) => event.type === "count").find(({ step }) => step > seen);
  } catch {
    return undefined;
  }
}
