// The selection in words, as it grows.
/** @import {Action, Selection, View} from "./types.js" */
/** @import {Offer} from "./selection.js" */
import { cardLabel } from "../../shared/card.js";

const MOST_TERMS = 6;
const HIGH_ACE = 14;

/**
 * The selection as a take: what the card counts, the builds that match it, and the terms of the sum.
 * @param {View} view
 * @param {Selection} selection
 */
function asTake({ values }, { card, loose, builds }) {
  const looseValues = loose.map((target) => values[target[0]]);
  const value = card ? values[card[0]] : 0;
  // Only an ace that counts high can take anything but aces.
  const goal = value === 1 && [...looseValues, ...builds].some((term) => term > 1) ? HIGH_ACE : value;
  const terms = [...looseValues, ...builds.filter((total) => total !== goal)];
  return { goal, looseValues, terms };
}

/** @param {number[]} terms */
const sumOf = (terms) => terms.reduce((a, b) => a + b, 0);

/**
 * "Your 8♠ with 3 + 5 = 8 and the build of 8".
 * @param {View} view
 * @param {Selection} selection
 * @param {Offer[]} offers
 */
export function describe(view, selection, offers) {
  const { card, loose, builds } = selection;
  const takes = offers.some(({ action }) => action.kind === "take");
  const take = asTake(view, selection);
  const terms = takes ? take.terms : take.looseValues;
  const named = builds
    .filter((total) => !takes || total === take.goal)
    .map((total) => `the build of ${total === 1 ? "aces" : total}`);
  const built = takes ? 0 : (offers.find(({ action }) => action.result)?.action.result?.total ?? 0);
  if (built && sumOf(terms) > built) {
    named.unshift(`${loose.map(cardLabel).join(" ")} in sets of ${built}`);
  } else if (terms.length > 1 && terms.every(Boolean)) {
    const sets = takes ? sumOf(terms) / take.goal : 1;
    const total = sets > 1 ? `${sets}\u00a0sets of\u00a0${take.goal}` : sumOf(terms);
    const added = terms.length > MOST_TERMS ? `${terms.length} cards` : terms.join("\u00a0+\u00a0");
    named.unshift(`${added}\u00a0=\u00a0${total}`);
  } else if (loose.length) {
    named.unshift(loose.map(cardLabel).join(" "));
  }
  return [card && `Your ${cardLabel(card)}`, named.join(" and ")].filter(Boolean).join(" with ");
}

/**
 * For a selection that makes no move yet: what is still needed, or "" if more cards would not help.
 * @param {View} view
 * @param {Selection} selection
 * @param {Action[]} actions those of the selected card
 */
export function stillNeeded(view, selection, actions) {
  const { loose, builds } = selection;
  const ahead = actions.filter(
    (action) =>
      builds.every((total) => action.builds.includes(total) || total === action.joins) &&
      Object.keys(action.moves).some((cards) => loose.every((card) => cards.includes(card))),
  );
  if (!ahead.length) return "";
  const { goal, terms } = asTake(view, selection);
  const part = sumOf(terms) % goal;
  if (!part || !ahead.some(({ kind }) => kind === "take")) return "Keep going: choose from the lit cards.";
  return `${part} so far: ${goal - part} more makes ${goal}.`;
}
