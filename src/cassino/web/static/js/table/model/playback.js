// What has happened between two views, and how much of it this tab has shown.
/** @import {TableEvent, View} from "./types.js" */

/** @param {View} view */
export function isShared({ mode }) {
  return mode === "local";
}

/**
 * Whether someone else may be looking by the time a view is shown. Both read a round's count.
 * @param {View | null} before
 * @param {View} view
 */
export function changesHands(before, view) {
  return isShared(view) && (before?.seat !== view.seat || before.round !== view.round);
}

/**
 * Whether two views differ in no more than their people.
 * @param {View} a
 * @param {View} b
 */
export function isSamePosition(a, b) {
  /** @param {View} view */
  const position = ({ id, ply, seat, turn, choices }) =>
    [id, ply, seat, turn, ...Object.keys(choices)].join();
  return position(a) === position(b);
}

/**
 * @param {View} view
 * @param {View | null} before
 */
export function isNewer(view, before) {
  if (!before || view.ply !== before.ply) return view.ply > (before?.ply ?? -1);
  return (view.version ?? 0) > (before.version ?? 0);
}

/**
 * The events to play on the way to a view: none, if the table should jump there.
 * @param {View | null} before
 * @param {View} view
 * @returns {TableEvent[]}
 */
export function eventsBetween(before, view) {
  if (!before) return view.events.every((event) => event.type === "deal") ? view.events : [];
  const lastStep = before.events.at(-1)?.step ?? -1;
  const events = view.events.filter(({ step }) => step > lastStep);
  // A tab left far behind has missed events that are no longer told, so it jumps.
  // So does an undo, after which the same steps tell of other moves.
  if (events[0]?.step !== lastStep + 1 || view.undos !== before.undos) return [];
  if (!changesHands(before, view)) return events;
  // These deals are not for everyone who is looking.
  return events.map((event) => (event.type === "deal" ? { ...event, hand: [] } : event));
}

/** @param {View} view */
const keyOf = ({ id }) => `cassino.seen.v1.${id}`;

/**
 * So that neither a reload nor a jump ahead skips a count.
 * @param {View} view
 * @param {TableEvent | undefined} latest
 */
export function markShown(view, latest) {
  try {
    if (latest) sessionStorage.setItem(keyOf(view), String(latest.step));
  } catch {
    // Storage is blocked, so a reload goes straight to the cards.
  }
}

/**
 * A count that has come since this tab last showed the match. A tab that never did has missed none.
 * @param {View} view
 * @returns {Server.CountEvent | undefined}
 */
export function missedCount(view) {
  try {
    const shown = Number(sessionStorage.getItem(keyOf(view)) ?? Infinity);
    return view.events.filter((event) => event.type === "count").find(({ step }) => step > shown);
  } catch {
    return undefined;
  }
}
