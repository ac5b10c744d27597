// What has happened between two views, and playing it out.
/** @import {TableEvent, View} from "../model/types.js" */
/** @import {Director} from "./director.js" */
/** @import {Scene} from "../model/scene.js" */
import { changesHands } from "./curtain.js";
import { showCount } from "./dialogs.js";
import { markSeen } from "../model/seen.js";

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
  return view.version > before.version;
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

/**
 * @param {Director} director
 * @param {Scene} scene
 * @param {TableEvent} event
 * @param {View} view the one that the event leads to
 */
export async function playOut(director, scene, event, view) {
  if (event.type === "deal") return director.deal(scene, event);
  if (event.type === "move") return director.move(scene, event);
  const counted = await director.count(scene, event);
  await showCount(view, event);
  markSeen(view, event);
  return counted;
}
