// What other features add to a match's result. Each is asked about every result, and gives null if it has nothing.
/** @import {Finished} from "../draw/result.js" */
import { challengeBoardLink, challengeButton, challengeStanding } from "./challenge.js";
import { goodGameButton, seriesPanel } from "./company.js";
import { newOpponent, rematchOffer } from "./quick.js";

/** @typedef {(view: Finished, problem: HTMLElement) => Node | string | null} Addition */

/** @type {Addition[]} a line under the points */
export const NOTES = [];

/** @type {Addition[]} a block of the class "ending-panel", under the score */
export const PANELS = [challengeStanding, seriesPanel];

/** @type {Addition[]} a "button", after the usual ones */
export const ACTIONS = [newOpponent, challengeButton, goodGameButton];

/** @type {Addition[]} a "button" that takes the place of Rematch; the first that is given counts */
export const STEPS = [rematchOffer, challengeBoardLink];

/**
 * @param {Addition[]} additions
 * @param {Finished} view
 * @param {HTMLElement} problem where to say what went wrong
 */
export const added = (additions, view, problem) => additions.flatMap((add) => add(view, problem) || []);
