// How each side stands: in the match, and in each race for the most of something.
/** @import {Scene} from "./scene.js" */

/**
 * `goal` is the count that makes a race sure, as the others now stand; `isOpen` says that it can still be reached.
 * @typedef {{tally: Server.TallyData, count: number, goal: number, isOpen: boolean, leads: boolean}} Race
 */

/**
 * @param {Scene} scene
 * @param {number} side
 * @returns {Race[]} one for each tally of cards, even if having the most wins nothing
 */
export function racesOf({ tally: tallies, piles }, side) {
  return tallies.flatMap((tally, line) => {
    if (tally.sign === null) return [];
    const counts = piles.map((pile) => pile.counts[line]);
    const untaken = counts.reduce((left, taken) => left - taken, tally.counted.length - 1);
    const [count, best] = [counts[side], Math.max(...counts.filter((_, other) => other !== side))];
    const goal = Math.floor((count + best + untaken) / 2) + 1;
    return [{ tally, count, goal, isOpen: goal <= count + untaken, leads: count > best }];
  });
}

/**
 * A single round has no later count to wait for, so its points are pegged as they are won.
 * @param {Scene} scene
 * @param {number} side
 */
export function pointsOf({ scores, earned, target, players }, side) {
  const [banked, sure] = [scores[players.findIndex((player) => player.side === side)], earned[side] ?? 0];
  return target === null ? { pegged: banked + sure, sure: 0 } : { pegged: banked, sure };
}

/**
 * @param {Scene} scene
 * @param {number} side
 */
export function sweepsOf({ tally, piles }, side) {
  return piles[side].counts[tally.findIndex(({ sign }) => sign === null)] ?? 0;
}
