// What a gesture means. It plays a move only if it can mean nothing else, and passes up no take.
/** @import {Offer} from "./selection.js" */
/** @import {Kind, Selection, View} from "./types.js" */
import { cardLabel } from "../../shared/card.js";
import { say } from "../../shared/text.js";
import { hasTargets, NOTHING, offersFor, tableOffers } from "./selection.js";

/** @typedef {string | number | null} Target a loose card, a build's total, or null for the felt */
/**
 * Without an `offer`, the gesture stops at the buttons. `label` is shown before a drop, and `advice` after it.
 * @typedef {{selection: Selection, offer?: Offer, label: string, advice?: string, doubt?: Kind}} Meaning
 */

const CHOOSE = say("Drop, then choose");

/** @type {(targets: Server.Targets, target: Target) => boolean} */
const uses = ({ loose, builds }, target) => [...loose, ...builds].some((used) => used === target);

/** @type {(selection: Selection, offer: Offer) => Meaning} */
const sure = (selection, offer) => ({ selection, offer, label: offer.action.label });

/** @type {(selection: Selection, label?: string) => Meaning} */
const unsure = (selection, label = CHOOSE) => ({
  selection,
  label,
  advice: say("That could be more than one move. Choose yours, and press its button."),
});

/** @type {(selection: Selection, card: string, label?: string) => Meaning} */
const passingUp = (selection, card, label = CHOOSE) => ({
  selection,
  label,
  advice: say("That would pass up a take with your {card}. Press a button to decide.", {
    card: cardLabel(card),
  }),
});

/**
 * A second tap on the selected card, which means nothing unless a take is shown.
 * @param {Selection} selection
 * @param {Offer[]} offers
 */
export function meaningOfTap(selection, offers) {
  const [offer, rival] = tableOffers(offers);
  if (!offers.some(({ action }) => action.kind === "take")) return undefined;
  return rival ? unsure(selection) : sure(selection, offer);
}

/**
 * @param {View} view
 * @param {Selection & {card: string}} held the dragged card, with any table cards chosen before the drag
 * @param {Target} target
 * @returns {Meaning}
 */
export function meaningOfDrop(view, held, target) {
  const { card } = held;
  const { actions, best, lit } = view.choices[card];
  const bestTake = { ...NOTHING, ...best, card };
  const offers = offersFor(view, held, null);
  if (target === null) {
    const trail = offers.find(({ action }) => action.kind === "trail");
    if (actions && !trail) return { selection: bestTake, label: say("Can’t trail"), doubt: "trail" };
    if (best) return passingUp(bestTake, card, say("Take or trail?"));
    return trail && !hasTargets(held) ? sure(held, trail) : unsure(held);
  }

  /** @type {(selection: Selection, open: Offer[]) => Meaning} */
  const only = (selection, open) => {
    if (open.length !== 1) return unsure(selection);
    return best && open[0].action.kind !== "take" ? passingUp(selection, card) : sure(selection, open[0]);
  };
  if (uses(held, target) && tableOffers(offers).length) return only(held, tableOffers(offers));

  const alone = { ...NOTHING, card, [typeof target === "string" ? "loose" : "builds"]: [target] };
  if (!uses(lit, target)) return { selection: alone, label: say("No move here") };
  // A crowded table lists no moves, so nothing is sure there.
  const ways = (actions ?? [])
    .flatMap(({ kind, builds, joins, moves }) =>
      Object.keys(moves).map((key) => ({
        ...{ kind, card, loose: key ? key.split(" ") : [] },
        builds: joins === target ? [...builds, joins] : builds,
      })),
    )
    .filter((way) => uses(way, target))
    .sort((a, b) => a.loose.length - b.loose.length);
  const takes = ways.filter(({ kind }) => kind === "take");
  const selection = uses(bestTake, target) ? bestTake : (takes.at(-1) ?? ways[0] ?? alone);
  // No take of one set includes another, so only the player knows which is meant.
  if (view.must_take)
    return takes.length === 1 ? only(takes[0], offersFor(view, takes[0], null)) : unsure(selection);
  if (takes.length && takes.length < ways.length) return unsure(selection, say("Take or build?"));
  if (!takes.length && ways.length > 1) return unsure(selection);
  if (takes.length && selection !== bestTake) return passingUp(selection, card);
  return only(selection, tableOffers(offersFor(view, selection, null)));
}
