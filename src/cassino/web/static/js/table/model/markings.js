// What the views so far have told of single cards. A card has one face, so this outlasts any one view.
/** @import {View} from "./types.js" */
import { nicknames, usePack } from "../../shared/card.js";

/** @type {Record<string, number | undefined>} the points that a card shows on a coin */
export const coins = {};
/** @type {Record<string, number[] | undefined>} what a card counts in the hand, if not as on the table */
export const handValues = {};

/** @param {View} view */
export function noteMarkings(view) {
  usePack(view.suits);
  Object.assign(nicknames, view.nicknames);
  Object.assign(handValues, view.hand_values);
  for (const card of view.marked) coins[card] = view.points[card];
}
