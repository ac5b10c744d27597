// The selection in words, as it grows.
/** @import {Offer} from "./selection.js" */
/** @import {Kind, Selection, View} from "./types.js" */
import { cardLabel } from "../../shared/card.js";
import { listed, say, sayPlural } from "../../shared/text.js";

const MOST_TERMS = 6;

/**
 * The selection as a take: what the card counts, the builds that match it, and the terms of the sum.
 * @param {View} view
 * @param {Selection} selection
 */
function asTake({ values, choices }, { card, loose, builds }) {
  const looseValues = loose.map((target) => values[target[0]]);
  const totals = card ? choices[card].takes_as : [];
  const goal = totals.find((total) => total >= Math.max(...looseValues, ...builds)) ?? totals[0];
  const terms = [...looseValues, ...builds.filter((total) => total !== goal)];
  return { goal, looseValues, terms };
}

/** @param {number[]} terms */
const sumOf = (terms) => terms.reduce((a, b) => a + b, 0);

/**
 * Those that a selection is the beginning of.
 * @param {Selection} selection
 * @param {Server.Action[]} actions
 */
function actionsAhead({ loose, builds }, actions) {
  return actions.filter(
    (action) =>
      builds.every((total) => action.builds.includes(total) || total === action.joins) &&
      Object.keys(action.moves).some((cards) => loose.every((card) => cards.includes(card))),
  );
}

/**
 * "Your 8♠ with 3 + 5 = 8 and the build of 8". In a build, or towards a fixed total, the played card
 * counts too: "Your 3♦ + 5 = 8".
 * @param {View} view
 * @param {Selection & {meant?: Kind}} selection
 * @param {Offer[]} offers
 */
export function describe(view, selection, offers) {
  const { card, loose, builds } = selection;
  const takes = offers.some(({ action }) => action.kind === "take");
  const take = asTake(view, selection);
  const terms = takes ? take.terms : take.looseValues;
  const named = builds
    .filter((total) => !takes || total === take.goal)
    .map((total) => (total === 1 ? say("the build of aces") : say("the build of {total}", { total })));
  const built = takes ? 0 : (offers.find(({ action }) => action.result)?.action.result?.total ?? 0);
  const cards = loose.map(cardLabel).join(" ");
  const own = card ? view.values[card[0]] : 0;
  const sum = own + sumOf(terms);
  const ahead = actionsAhead(selection, view.choices[card ?? ""]?.actions ?? []);
  const mayTake = takes || ahead.some(({ kind }) => kind === "take");
  const isOneBuild = built ? built === sum : !mayTake && selection.meant === "build";
  const addsOwn = view.together ? terms.length > 0 : isOneBuild && terms.length <= MOST_TERMS;
  if (card && addsOwn && !builds.length && terms.every(Boolean)) {
    const added = [cardLabel(card), ...terms].join("\u00a0+\u00a0");
    return say("Your {terms}\u00a0=\u00a0{sum}", { terms: added, sum });
  }
  if (built && sumOf(terms) > built) {
    named.unshift(say("{cards} in sets of {total}", { cards, total: built }));
  } else if (view.must_take && takes && sumOf(terms) !== take.goal) {
    named.unshift(say("the whole table"));
  } else if (terms.length > 1 && terms.every(Boolean)) {
    const sets = takes ? sumOf(terms) / take.goal : 1;
    const total =
      sets > 1
        ? sayPlural("{count}\u00a0set of\u00a0{total}", "{count}\u00a0sets of\u00a0{total}", sets, {
            total: take.goal,
          })
        : sumOf(terms);
    const added =
      terms.length > MOST_TERMS
        ? sayPlural("{count} card", "{count} cards", terms.length)
        : terms.join("\u00a0+\u00a0");
    named.unshift(`${added}\u00a0=\u00a0${total}`);
  } else if (loose.length) {
    named.unshift(cards);
  }
  if (!card) return listed(named);
  const parts = { card: cardLabel(card), targets: listed(named) };
  return named.length ? say("Your {card} with {targets}", parts) : say("Your {card}", parts);
}

/**
 * For a selection that makes no move yet: what is still needed, or "" if more cards would not help.
 * @param {View} view
 * @param {Selection} selection
 * @param {Server.Action[]} actions those of the selected card
 */
export function stillNeeded(view, selection, actions) {
  const ahead = actionsAhead(selection, actions);
  if (!ahead.length) return "";
  const { goal, terms } = asTake(view, selection);
  const part = sumOf(terms) % goal;
  if (!part || !ahead.some(({ kind }) => kind === "take"))
    return say("Keep going: choose from the lit cards.");
  const [needed, total] = [goal - part, view.together || goal];
  return say("{sum} so far: {needed} more makes {total}.", { sum: total - needed, needed, total });
}
