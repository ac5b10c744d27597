// What the player has picked, and which of the server's actions that opens.
/** @import {Kind, Move, Selection, View} from "./types.js" */

/** @typedef {{action: Server.Action, move: string}} Offer */

/** @type {Selection} */
export const NOTHING = { card: null, loose: [], builds: [] };

/** @param {Selection} selection */
export function hasTargets({ loose, builds }) {
  return loose.length + builds.length > 0;
}

/**
 * A selection as the server is asked about it.
 * @param {Selection} selection
 */
export function queryOf({ card, loose, builds }) {
  return new URLSearchParams({ card: card ?? "", loose: loose.join(), builds: builds.join() });
}

/**
 * The selection that makes a written move, such as "2C raise 7 to 9 with 4H 5S".
 * @param {View} view
 * @param {string} move
 * @returns {Selection}
 */
export function selectionOf(view, move) {
  const [card, ...words] = move.split(/[\s[\]]+/);
  return {
    card,
    loose: view.table.filter((loose) => words.includes(loose)),
    builds: view.builds.map(({ total }) => total).filter((total) => words.includes(String(total))),
  };
}

/**
 * @template Item
 * @param {Item[]} items
 * @param {Item} item
 */
export function toggled(items, item) {
  return items.includes(item) ? items.filter((other) => other !== item) : [...items, item];
}

/**
 * The moves that a selection opens.
 * @param {View} view
 * @param {Selection} selection
 * @param {Server.SelectionChoice | null} answer the source's word on exactly this selection, once it has come
 * @returns {Offer[]}
 */
export function offersFor(view, selection, answer) {
  if (selection.card === null) return [];
  const key = view.table.filter((card) => selection.loose.includes(card)).join(" ");
  return (view.choices[selection.card].actions ?? answer?.actions ?? []).flatMap((action) => {
    if (action.kind === "trail") return [{ action, move: action.moves[""] }];
    const builds = selection.builds.filter((total) => total !== action.joins);
    const fits = builds.length === action.builds.length && builds.every((b) => action.builds.includes(b));
    return fits && key in action.moves ? [{ action, move: action.moves[key] }] : [];
  });
}

/** @param {Offer[]} offers */
export function tableOffers(offers) {
  return offers.filter(({ action }) => action.kind !== "trail");
}

/** @param {Offer[]} offers */
export function usesTable(offers) {
  return tableOffers(offers).length > 0;
}

/**
 * Tapping a hand card selects its best take. Table cards that were picked first stay instead, to be used or
 * explained, unless they are only the beginning of that take.
 * @param {View} view
 * @param {Selection} selection
 * @param {string} card
 * @returns {Selection}
 */
export function withHandCard(view, selection, card) {
  if (card === selection.card) return NOTHING;
  const kept = { ...selection, card };
  const best = { ...NOTHING, ...view.choices[card].best, card };
  if (selection.card !== null || !hasTargets(selection)) return best;
  const beginsBest =
    kept.loose.every((loose) => best.loose.includes(loose)) &&
    kept.builds.every((total) => best.builds.includes(total));
  return beginsBest && !usesTable(offersFor(view, kept, null)) ? best : kept;
}

/**
 * Tapping a table card adds it or leaves it out. Where a card takes just one set, adding to a whole take
 * could never be right, so the tap turns to the most similar take that has this card, or to the card alone.
 * @param {View} view
 * @param {Selection} selection
 * @param {string} card
 * @returns {Selection}
 */
export function withLooseCard(view, selection, card) {
  const { loose } = selection;
  if (!view.must_take || loose.includes(card) || !usesTable(offersFor(view, selection, null))) {
    return { ...selection, loose: toggled(loose, card) };
  }
  const takes = (view.choices[selection.card ?? ""].actions ?? [])
    .flatMap(({ moves }) => Object.keys(moves).map((key) => key.split(" ")))
    .filter((take) => take.includes(card));
  /** @param {string[]} take */
  const kept = (take) => take.filter((taken) => loose.includes(taken)).length;
  return { ...selection, loose: takes.sort((a, b) => kept(b) - kept(a))[0] ?? [card] };
}

/**
 * The closed action whose reason the player most likely wants. A selection that works needs none.
 * @param {Selection & {meant?: Kind}} selection with what the source takes it to mean, once it has said
 * @param {Offer[]} offers
 * @returns {Kind | undefined}
 */
export function likeliestDoubt(selection, offers) {
  if (usesTable(offers)) return undefined;
  if (hasTargets(selection)) return selection.meant;
  return offers.length ? "take" : "trail";
}

/**
 * The player's own move as far as it is known, so that it can be shown before the source answers.
 * @param {View} view
 * @param {Selection & {card: string}} selection
 * @param {Server.Action} action
 * @returns {Move}
 */
export function foresee(view, selection, { kind, builds, result }) {
  const { card } = selection;
  const loose = kind === "trail" ? [] : selection.loose;
  const stacks = view.builds.filter(({ total }) => builds.includes(total) || total === result?.total);
  const cards = [...stacks.flatMap((build) => build.cards), ...loose];
  const sets = [loose, ...stacks.map((build) => build.cards)];
  return {
    ...{ seat: view.seat, kind, card, loose, builds, piles: view.piles },
    ...{ sets: sets.filter((set) => set.length), sums: "", sweep: false, text: "", foreseen: true },
    result: result && { ...result, cards: [...cards, card] },
  };
}

/**
 * The move of a last card that has no other.
 * @param {View} view
 */
export function forcedMove({ hand, choices }) {
  const moves = choices[hand[0]]?.actions?.flatMap((action) => Object.values(action.moves));
  return hand.length === 1 && moves?.length === 1 ? moves[0] : undefined;
}
