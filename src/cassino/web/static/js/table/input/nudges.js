// Each quick way is pointed out on one turn, unless the player has found it by then.
/** @import {Offer} from "../model/selection.js" */
/** @import {Selection, View} from "../model/types.js" */
import { readSetting, saveSetting } from "../../shared/settings.js";
import { say } from "../../shared/text.js";
import { meaningOfTap } from "../model/gestures.js";
import { hasTargets } from "../model/selection.js";

/** @type {Record<string, string | undefined>} by kind of move */
const NUDGES = {
  take: say("Tip: tap your card again to take, or drag it onto the cards."),
  trail: say("Tip: drag your card onto the felt to trail it."),
};
/** @type {Record<string, View>} by kind of move, the turn on which it is being pointed out */
const turns = {};

/** @param {string} kind */
export function noteKnown(kind) {
  if (NUDGES[kind]) saveSetting(`tip-${kind}`, "done");
}

/**
 * @param {View} view
 * @param {Selection} selection
 * @param {Offer[]} offers
 */
export function nudgeFor(view, selection, offers) {
  const onlyTrails = !hasTargets(selection) && view.choices[selection.card ?? ""]?.actions?.length === 1;
  const offer = onlyTrails ? offers[0] : meaningOfTap(selection, offers)?.offer;
  const kind = offer?.action.kind;
  if (!kind || (turns[kind] !== view && readSetting(`tip-${kind}`, ["done"]))) return undefined;
  turns[kind] = view;
  noteKnown(kind);
  return NUDGES[kind];
}
