// Who lies where on the table. The table is a numbered list of bays; a bay holds one build or two loose
// cards, so bay n is slots 2n and 2n + 1. Nothing moves until it leaves, or the next deal comes.

/**
 * @typedef {object} Places
 * @property {Map<string, number>} slots by loose card
 * @property {Map<string, number>} bays by each card of a build, so a build keeps its bay when it is raised
 * @property {number} extent how many bays to leave room for
 * @property {number[]} opening the slots in use when the table last closed up, which are kept in the middle
 */

/** @type {Places} */
export const NO_PLACES = { slots: new Map(), bays: new Map(), extent: 0, opening: [] };

/** The first four cards lie in a square, each in a bay that a build on it can have. Then left and right alternate. */
const OPENING_SLOTS = [0, 2, 4, 6, 1, 3, 5, 7, 8, 10, 9, 11];

const ROW_SLOTS = [0, 2, 1, 3];

/**
 * A table that closed up to very little lies along its middle, until it needs a second row.
 * @param {Places} places
 */
export const isOneRow = ({ opening, extent }) =>
  opening.length > 0 && opening.length < ROW_SLOTS.length && extent <= 2;

/** @param {(index: number) => boolean} isFree */
function firstFree(isFree) {
  let index = 0;
  while (!isFree(index)) index++;
  return index;
}

/**
 * Keep the places of all that is still on the table, and give newcomers the first that are free.
 * @param {Places} before
 * @param {string[]} table
 * @param {Server.BuildData[]} builds
 * @param {boolean} inRow whether to fill the first row before the second
 * @returns {Places}
 */
export function place(before, table, builds, inRow = isOneRow(before)) {
  const slots = new Map([...before.slots].filter(([card]) => table.includes(card)));
  const kept = builds.map(({ cards }) => [...before.bays].find(([card]) => cards.includes(card))?.[1]);
  const used = new Set(slots.values());
  for (const bay of kept) if (bay !== undefined) used.add(2 * bay).add(2 * bay + 1);

  const bays = new Map();
  builds.forEach(({ cards }, index) => {
    const bay = kept[index] ?? firstFree((bay) => !used.has(2 * bay) && !used.has(2 * bay + 1));
    used.add(2 * bay).add(2 * bay + 1);
    for (const card of cards) bays.set(card, bay);
  });
  const preferred = inRow ? [...ROW_SLOTS, ...OPENING_SLOTS] : OPENING_SLOTS;
  for (const card of table.filter((card) => !slots.has(card))) {
    const slot = preferred.find((slot) => !used.has(slot)) ?? firstFree((slot) => !used.has(slot));
    used.add(slot);
    slots.set(card, slot);
  }
  const extent = Math.max(before.extent, Math.ceil((Math.max(-1, ...used) + 1) / 2));
  return { slots, bays, extent, opening: before.opening };
}

/**
 * Lay everything afresh with no holes. The cards that were nearest the middle stay nearest.
 * @param {Places} before
 * @param {string[]} table
 * @param {Server.BuildData[]} builds
 * @returns {Places}
 */
export function closeUp(before, table, builds) {
  /** @param {string} card */
  const order = (card) => {
    const slot = before.slots.get(card) ?? 2 * before.extent + OPENING_SLOTS.length;
    return OPENING_SLOTS.includes(slot) ? OPENING_SLOTS.indexOf(slot) : slot;
  };
  const nearestFirst = [...table].sort((a, b) => order(a) - order(b));
  const areFew = table.length + 2 * builds.length < ROW_SLOTS.length;
  const places = place(NO_PLACES, nearestFirst, builds, areFew);
  const built = [...places.bays.values()].flatMap((bay) => [2 * bay, 2 * bay + 1]);
  return { ...places, opening: [...places.slots.values(), ...built] };
}
