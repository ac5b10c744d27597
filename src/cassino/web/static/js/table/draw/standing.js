// What the scoreboard and the piles show, in words: for screen readers, and for a press on the board.
/** @import {Scene} from "../model/scene.js" */
/** @import {Race} from "../model/standing.js" */
import { cardName, chip } from "../../shared/card.js";
import { el } from "../../shared/dom.js";
import { say, sayPlural } from "../../shared/text.js";
import { pointsOf, racesOf } from "../model/standing.js";
import { closingRow, openDialog } from "./dialogs.js";
import { primeCards, primeInWords } from "./prime.js";
import { portraits, sideLabel } from "./seats.js";

/** @param {Race} race */
function raceInWords({ tally: { race: prize }, count, goal, isOpen }) {
  if (prize === null || !isOpen) return [];
  if (count >= goal) return [say("Sure of {prize}.", { prize })];
  const needed = goal - count;
  return [
    sayPlural("{count} more makes sure of {prize}.", "{count} more make sure of {prize}.", needed, { prize }),
  ];
}

/**
 * @param {Scene} scene
 * @param {number} side
 */
function pointsInWords(scene, side) {
  const { target } = scene;
  const { pegged, sure } = pointsOf(scene, side);
  const points =
    target === null
      ? sayPlural("{count} point.", "{count} points.", pegged)
      : sayPlural("{count} point of {target}.", "{count} points of {target}.", pegged, { target });
  if (!sure) return [points];
  return [points, sayPlural("{count} more is sure this round.", "{count} more are sure this round.", sure)];
}

/**
 * All that a side's lane and pile show.
 * @param {Scene} scene
 * @param {number} side
 */
export function standingInWords(scene, side) {
  const { counts, prizes } = scene.piles[side];
  const tallied = scene.tally.map(({ counted }, line) => counted[counts[line]]).join(", ");
  const cards = prizes.map(cardName).join("; ");
  return [
    ...pointsInWords(scene, side),
    say("In the pile: {counts}.", { counts: tallied }),
    ...racesOf(scene, side).flatMap(raceInWords),
    ...(scene.prime
      ? Object.values(primeInWords(scene, side))
          .filter(Boolean)
          .map((words) => `${words}.`)
      : []),
    ...(cards ? [say("Scoring cards: {cards}.", { cards })] : []),
  ].join(" ");
}

/**
 * @param {Scene} scene
 * @param {number} side
 */
function standingOf(scene, side) {
  const { counts, prizes } = scene.piles[side];
  const races = racesOf(scene, side);
  const lines = scene.tally.flatMap((tally, line) => {
    const race = races.find((each) => each.tally === tally);
    if (!race && !counts[line]) return [];
    return el("li", "", el("b", "", tally.counted[counts[line]]), " ", ...(race ? raceInWords(race) : []));
  });
  if (scene.prime) {
    const { sum, state } = primeInWords(scene, side);
    lines.push(el("li", "", el("b", "", sum), " ", state, primeCards(scene.piles[side].prime)));
  }
  return el(
    "section",
    "standing",
    portraits(scene, side),
    el("h3", "", sideLabel(scene, side, "")),
    el("p", "", pointsInWords(scene, side).join(" ")),
    el("ul", "", ...lines),
    el("span", "chips", ...prizes.map(chip)),
  );
}

/** @param {Scene} scene */
export function showScore(scene) {
  const sides = scene.piles.map((_, side) => standingOf(scene, side));
  const key = say("The solid peg is the score. The hollow one adds the points that are sure this round.");
  const told = el("div", "sheet-scroll", ...sides, scene.target === null ? "" : el("p", "standing-key", key));
  told.tabIndex = 0;
  openDialog(say("The score"), (close) => [told, closingRow(close, say("Close"))]);
}
